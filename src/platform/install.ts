import { signal } from "@preact/signals-core";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** iOS has its own way to say so. */
export const installed = signal(
  matchMedia("(display-mode: standalone)").matches ||
    ("standalone" in navigator && navigator.standalone === true),
);

let offer: InstallPrompt | undefined;

addEventListener("beforeinstallprompt", (event) => {
  event.preventDefault();
  offer = event as InstallPrompt;
});
addEventListener("appinstalled", () => {
  installed.value = true;
});

/** Shows the browser's own install prompt. False where there is none, and steps are needed. */
export function promptToInstall(): boolean {
  const prompt = offer;
  // An offer works once. Dismissed or refused, the steps stand in until the browser makes another.
  offer = undefined;
  prompt?.prompt().catch(() => undefined);
  return prompt !== undefined;
}
