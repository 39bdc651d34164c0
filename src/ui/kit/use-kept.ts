import { useState } from "preact/hooks";
import { keep, recall } from "../../platform/history.ts";

/** State that is as the player left it when they come back to this screen, or reload it. */
export function useKept<T>(name: string, initial: T): [T, (value: T) => void] {
  const [value, setValue] = useState((recall(name) as T | undefined) ?? initial);
  return [
    value,
    (next) => {
      keep(name, next);
      setValue(next);
    },
  ];
}
