import { signal } from "@preact/signals-core";

interface KeyboardMap {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** False until a key is pressed, as on most phones. */
export const hasKeyboard = signal(false);

/** What is printed on each physical key, where the browser tells. */
export const keyLayout = signal<ReadonlyMap<string, string> | undefined>();

addEventListener("keydown", ({ target }) => {
  // Typing in a field shows nothing: a phone's on-screen keyboard does that too.
  if (!(target instanceof HTMLInputElement)) hasKeyboard.value = true;
});

(navigator as KeyboardMap).keyboard?.getLayoutMap().then(
  (layout) => {
    keyLayout.value = layout;
  },
  () => undefined, // The keys are then named as on a US keyboard.
);
