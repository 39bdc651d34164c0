// A browser's Back skips a page that has added an entry with no fresh tap, and on Android that
// closes the app. So only a tap adds one.
import { effect, signal } from "@preact/signals-core";
import { onGesture } from "./gestures.ts";

const HOME = "#/";

/** Well within the 50 entries that browsers keep. */
const MOST_STEPS = 20;

/** The address's fragment, or what it stands for where `replaceAddress` was given both. */
export const address = signal<string>(history.state?.address ?? location.hash);

/** An entry that the app has been on before, as after a reload, has a state. */
export const isFreshStart = !history.state;

/** What the address bar said before the latest step through the history. */
let shownLast = location.hash;
/** How many entries lie between this one and the bottom of the app's history. */
let depth: number = history.state?.depth ?? 0;
/** While the app is stepping back through its history: what to show, given what it finds there. */
let arrive: ((found: string) => string) | undefined;
let onBack: (() => void) | undefined;

export function navigate(to: string): void {
  if (navigator.userActivation.hasBeenActive) history.pushState({ depth: ++depth }, "", to);
  replaceAddress(to);
}

export function replaceAddress(to: string, shown = to): void {
  const { state } = history;
  if (shown !== location.hash || state?.depth !== depth || (state.address ?? shown) !== to)
    history.replaceState({ depth, address: to === shown ? undefined : to }, "", shown);
  shownLast = location.hash;
  address.value = to;
}

/** Returns to the screen that the player came from. */
export function goBack(): void {
  unwind(depth - 1, (found) => (depth > 0 && found !== address.peek() ? found : HOME));
}

/** The same, for a screen that Home has no way to: opened directly, it makes way for `parent`. */
export function goBackOr(parent: string): void {
  if (depth > 1) goBack();
  else replaceAddress(parent);
}

/** Has the browser's Back call `instead`, and stay here, until the returned function is called. */
export function catchBack(instead: () => void): () => void {
  onBack = instead;
  return () => {
    onBack = undefined;
  };
}

/** Tabs lie side by side above Home, so Back never walks through them. */
export function openTab(to: string): void {
  if (to === HOME) goHome();
  else if (depth === 0) navigate(to);
  else replaceAddress(to);
}

/** What a screen has noted in its history entry, to be as it was left when the player returns. */
export function recall(name: string): unknown {
  return history.state?.kept?.[name];
}

export function keep(name: string, value: unknown): void {
  history.replaceState({ ...history.state, kept: { ...history.state?.kept, [name]: value } }, "");
}

export function goHome(): void {
  unwind(0, () => HOME);
}

/** Steps back instead of adding an entry, so that Back never leads to a screen that was left. */
function unwind(level: number, choose: (found: string) => string): void {
  if (arrive) return;
  const steps = depth - level;
  // A browser forgets the oldest entries of a long history, and would ignore a step to one.
  if (steps > 0 && level >= 0 && steps < Math.min(history.length, MOST_STEPS)) {
    arrive = choose;
    history.go(-steps);
  } else replaceAddress(choose(address.peek()));
}

/** As after a start from a shortcut, a link or the last table. */
function lacksHome(): boolean {
  return address.value.length > HOME.length && depth === 0;
}

if (isFreshStart) replaceAddress(location.hash || HOME);

// Until the first tap, Android's Back can only be heard as a request to close something.
const stopWatching = effect(() => {
  if (!lacksHome() || !window.CloseWatcher) return;
  const watcher = new CloseWatcher();
  watcher.onclose = goHome;
  return () => watcher.destroy();
});
// Escape is such a request too, and must not leave the screen.
addEventListener("keydown", stopWatching, true);

onGesture(() => {
  // The end of a scroll is no tap.
  if (!navigator.userActivation.isActive) return;
  stopWatching();
  if (!lacksHome()) return;
  const { state } = history;
  history.replaceState({ depth }, "", HOME);
  history.pushState({ ...state, depth: ++depth }, "", shownLast);
});

addEventListener("popstate", ({ state }) => {
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1) as HTMLDialogElement;
  const instead = dialog ? () => dialog.close() : onBack;
  // A Back that is caught steps forward again, to the entry as it was left, and is answered there.
  if (instead && !arrive && state?.depth <= depth)
    return state.depth < depth ? history.go(depth - state.depth) : instead();
  const found: string = state?.address ?? (location.hash || HOME);
  const isSameLink = location.hash === shownLast;
  const to = arrive?.(found) ?? found;
  arrive = undefined;
  // An entry with no state is a link's. A link to the address already open replaces its entry.
  depth = state?.depth ?? depth + (isSameLink ? 0 : 1);
  replaceAddress(to);
});
