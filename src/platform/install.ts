import { signal } from "@preact/signals-core";

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export const installed = signal(matchMedia("(display-mode: standalone)").matches);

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
