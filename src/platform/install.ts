import { signal } from "@preact/signals-core";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installed = signal(matchMedia("(display-mode: standalone)").matches);

/** Only iOS and iPadOS have `navigator.standalone` together with a touch screen. */
export const isIos = "standalone" in navigator && navigator.maxTouchPoints > 0;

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
  offer = undefined;
  void prompt?.prompt();
  return prompt !== undefined;
}
