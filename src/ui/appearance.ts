import { effect, signal } from "@preact/signals";
import type { Settings } from "../play/settings.ts";
import type { Preferences } from "../play/storage/preferences.ts";

/** What the cards look like, for the pictures and the words that depend on it. */
export const palette = signal<Settings["palette"]>("usual");
export const darkCards = signal(false);

const COLOR_SCHEMES = { system: "light dark", light: "only light", dark: "only dark" };
const BAR_COLORS = { light: "#dfece5", dark: "#12312b" };

/** Keeps the page's look in step with the settings and the system. */
export function followSettings(settings: Preferences): void {
  const media = matchMedia("(prefers-color-scheme: dark)");
  const systemIsDark = signal(media.matches);
  media.addEventListener("change", () => {
    systemIsDark.value = media.matches;
  });

  effect(() => {
    // Until the choice is known the page stays the colour of the splash screen, and never flashes.
    if (!settings.ready.value) return;
    const chosen = settings.current.value;
    const systemTheme = systemIsDark.value ? "dark" : "light";
    const theme = chosen.theme === "system" ? systemTheme : chosen.theme;
    const cards = chosen.darkCards ? theme : "light";
    palette.value = chosen.palette;
    darkCards.value = cards === "dark";

    const root = document.documentElement;
    Object.assign(root.dataset, { theme, cards, palette: chosen.palette });
    root.style.colorScheme = COLOR_SCHEMES[chosen.theme];
    document.querySelector('meta[name="theme-color"]')?.setAttribute("content", BAR_COLORS[theme]);
  });
}
