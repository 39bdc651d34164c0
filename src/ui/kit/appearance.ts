import { effect, signal } from "@preact/signals";
import { type Ink, inksOf } from "../../play/storage/inks.ts";
import type { Preferences } from "../../play/storage/preferences.ts";
import type { Settings } from "../../play/storage/settings.ts";

/** What the cards look like, for the pictures and the words that depend on it. */
export const palette = signal<Settings["palette"]>("usual");
export const inks = signal(inksOf({ palette: "usual" }));
export const darkCards = signal(false);

/** The custom properties that give the cards these inks. */
export function inkProperties(inks: readonly Ink[]): Record<string, string> {
  return Object.fromEntries(inks.map((ink, i) => [`--color-${i + 1}`, `var(--ink-${ink})`]));
}

const COLOR_SCHEMES = { system: "light dark", light: "only light", dark: "only dark" };

/** Keeps the page's look in step with the settings and the system. */
export function followSettings(settings: Preferences): void {
  const root = document.documentElement;
  const media = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(media.matches);
  media.addEventListener("change", () => {
    systemIsDark.value = media.matches;
  });

  effect(() => {
    for (const [name, ink] of Object.entries(inkProperties(inks.value)))
      root.style.setProperty(name, ink);
  });

  effect(() => {
    // Until the choice is known the page stays the colour of the splash screen, and never flashes.
    if (!settings.ready.value) return;
    const chosen = settings.current.value;
    const systemTheme = systemIsDark.value ? "dark" : "light";
    const theme = chosen.theme === "system" ? systemTheme : chosen.theme;
    const cards = chosen.darkCards ? theme : "light";
    palette.value = chosen.palette;
    inks.value = inksOf(chosen);
    darkCards.value = cards === "dark";

    const hand = chosen.leftHanded ? "left" : "right";
    Object.assign(root.dataset, { theme, cards, hand, palette: chosen.palette });
    root.style.colorScheme = COLOR_SCHEMES[chosen.theme];
  });
}
