import { signal } from "@preact/signals-core";

const HOME = "#/";

/** Well within the 50 entries that browsers keep. */
const MOST_STEPS = 20;

/** The address's fragment. */
export const address = signal(location.hash);

/** How many entries lie between this one and the Home at the bottom of the app's history. */
let depth: number = history.state?.depth ?? 0;
/** While the app is stepping back through its history: what to show, given what it finds there. */
let arrive: ((found: string) => string) | undefined;

export function navigate(to: string): void {
  history.pushState({ depth: ++depth }, "", to);
  address.value = to;
}

export function replaceAddress(to: string): void {
  if (to !== location.hash || history.state?.depth !== depth)
    history.replaceState({ depth }, "", to);
  address.value = to;
}

export function goHome(): void {
  unwind(0, () => HOME);
}

/** Returns to the screen above Home if its address is a wanted one, or puts `to` there. */
export function returnTo(wanted: RegExp, to: string): void {
  unwind(1, (found) => (wanted.test(found) ? found : to));
}

/** Steps back instead of adding an entry, so that Back never leads to a screen that was left. */
function unwind(level: number, choose: (found: string) => string): void {
  if (arrive) return;
  const steps = depth - level;
  // A browser forgets the oldest entries of a long history, and would ignore a step to one.
  if (steps > 0 && steps < Math.min(history.length, MOST_STEPS)) {
    arrive = choose;
    history.go(-steps);
  } else replaceAddress(choose(address.peek()));
}

// Android's Back closes an app that has no history, so a direct start gets Home beneath it.
if (!history.state) {
  const start = location.hash;
  replaceAddress(HOME);
  if (start.length > HOME.length) navigate(start);
}

addEventListener("popstate", ({ state }) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1) as HTMLDialogElement;
  const closesDialog = dialog && !arrive && state?.depth < depth;
  const found = location.hash || HOME;
  const to = arrive?.(found) ?? found;
  arrive = undefined;
  // An entry with no state is a link's. A link to the address already open replaces its entry.
  depth = state?.depth ?? depth + (found === address.peek() ? 0 : 1);
  if (closesDialog) {
    navigate(address.peek());
    dialog.close();
  } else replaceAddress(to);
});
