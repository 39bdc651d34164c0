import { signal } from "@preact/signals-core";

interface KeyboardMap {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each physical key. Undefined until a key is pressed, as on most phones. */
export const keyLabels = signal<ReadonlyMap<string, string> | undefined>();

addEventListener("keydown", async ({ target }) => {
  // Typing in a field shows nothing: a phone's on-screen keyboard does that too.
  if (keyLabels.peek() || target instanceof HTMLInputElement) return;
  const layout = (navigator as KeyboardMap).keyboard?.getLayoutMap().catch(() => undefined);
  keyLabels.value = (await layout) ?? new Map();
});
