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

/** Not at start-up: asked while a module runs, Chrome parses all of that module again. */
export async function readKeyLayout(): Promise<void> {
  // Where the browser won't tell, the keys are named as on a US keyboard.
  const { keyboard } = navigator as KeyboardMap;
  keyLayout.value = await keyboard?.getLayoutMap().catch(() => undefined);
}
