import { hasKeyboard, keyLayout } from "../../platform/keyboard.ts";
import type { Settings } from "../../play/storage/settings.ts";
import { KEY_ROWS, type Layout } from "./layout.ts";

/** The physical keys, column by column, whatever letters are printed on them. */
const QWERTY = "QAZWSXEDCRFVTGBYHNUJMIK,OL.P;/";
const PUNCTUATION: Record<string, string> = {
  ",": "Comma",
  ".": "Period",
  ";": "Semicolon",
  "/": "Slash",
};
export const TABLE_KEYS = Array.from(QWERTY, (key) => PUNCTUATION[key] ?? `Key${key}`);

export const APART_KEYS = ["Digit1", "Digit2", "Digit3"];

/** The key that lies on the keyboard as the `n`th card does on a table laid out for keys. */
export function tableKey({ rows }: Layout, n: number): string | undefined {
  return TABLE_KEYS[KEY_ROWS * Math.floor(n / rows) + (n % rows)];
}

/** What is printed on a key. */
export function keyLabel(code = ""): string | undefined {
  // Every layout has its digits on the top row, though some need Shift for them.
  if (code.startsWith("Digit")) return code.slice(-1);
  return (keyLayout.value?.get(code) ?? QWERTY[TABLE_KEYS.indexOf(code)])?.toUpperCase();
}

/** Whether to lay the table out for keys. A computer's is from the start, so that no key moves it. */
export function expectsKeys({ letterKeys, keyLabels }: Settings): boolean {
  const isComputer = matchMedia("(pointer: fine) and (orientation: landscape)").matches;
  return letterKeys && (keyLabels === "always" || hasKeyboard.value || isComputer);
}

/** Unless the player has chosen, keys are shown once there has been a sign of a keyboard. */
export function showsKeys({ letterKeys, keyLabels }: Settings): boolean {
  return letterKeys && (keyLabels ? keyLabels === "always" : hasKeyboard.value);
}
