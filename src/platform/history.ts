import { signal } from "@preact/signals-core";

export const HOME = "#/";

/** The address's fragment. */
export const address = signal(location.hash);

/** How many entries lie between this one and the Home at the bottom of the app's history. */
let depth: number = history.state?.depth ?? 0;
let goingHome = false;

export function navigate(to: string): void {
  history.pushState({ depth: ++depth }, "", to);
  address.value = to;
}

export function replaceAddress(to: string): void {
  history.replaceState({ depth }, "", to);
  address.value = to;
}

export function goHome(): void {
  if (goingHome) return;
  goingHome = depth === 1;
  if (goingHome) history.back();
  else navigate(HOME);
}

// Android's Back closes an app that has no history, so a direct start gets Home beneath it.
if (!history.state) {
  const start = location.hash;
  replaceAddress(HOME);
  if (start.length > HOME.length) navigate(start);
}

addEventListener("popstate", ({ state }) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1) as HTMLDialogElement;
  const closesDialog = dialog && !goingHome && state?.depth < depth;
  goingHome = false;
  depth = state?.depth ?? depth + 1;
  if (closesDialog) {
    navigate(address.peek());
    dialog.close();
  } else replaceAddress(location.hash || HOME);
});
