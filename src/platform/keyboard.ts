import { signal } from "@preact/signals-core";

interface KeyboardMap {
  keyboard?: { getLayoutMap(): Promise<ReadonlyMap<string, string>> };
}

/** What is printed on each physical key. Undefined until a key is pressed, as on most phones. */
export const keyLabels = signal<ReadonlyMap<string, string> | undefined>();

addEventListener(
  "keydown",
  async () => {
    const layout = (navigator as KeyboardMap).keyboard?.getLayoutMap().catch(() => undefined);
    keyLabels.value = (await layout) ?? new Map();
  },
  { once: true },
);
