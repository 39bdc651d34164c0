import { useLayoutEffect, useRef } from "preact/hooks";

/**
 * Hears keys pressed anywhere on the screen, except in a field, with a modifier, or while a dialog
 * lies over the listener. `depth` is 1 for a listener that is in a dialog itself.
 */
export function useKeys(onKey: (event: KeyboardEvent) => void, depth = 0): void {
  const latest = useRef(onKey);
  latest.current = onKey;
  useLayoutEffect(() => {
    const listener = (event: KeyboardEvent): void => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.target instanceof HTMLInputElement) return;
      if (document.querySelectorAll("dialog[open]").length === depth) latest.current(event);
    };
    addEventListener("keydown", listener);
    return () => removeEventListener("keydown", listener);
  }, []);
}

/** A key's letter, in upper case. On a keyboard of another script, it is the Latin one beside it. */
export function letterOf({ key, code }: Pick<KeyboardEvent, "key" | "code">): string {
  return /[^\p{sc=Latin}\p{sc=Common}]/u.test(key) ? code.replace("Key", "") : key.toUpperCase();
}
