import { hasKeyboard, keyLayout } from "../../platform/keyboard.ts";
import type { Settings } from "../../play/storage/settings.ts";

/**
 * One physical key for each card, column by column: the left of any keyboard then has the shape of
 * a table three cards high, whatever letters are printed on it.
 */
const QWERTY = "QAZWSXEDCRFVTGBYHNUJMIK,OL.P;/";
const PUNCTUATION: Record<string, string> = {
  ",": "Comma",
  ".": "Period",
  ";": "Semicolon",
  "/": "Slash",
};
export const TABLE_KEYS = Array.from(QWERTY, (key) => PUNCTUATION[key] ?? `Key${key}`);

export const APART_KEYS = ["Digit1", "Digit2", "Digit3"];

/** What is printed on a key. */
export function keyLabel(code = ""): string | undefined {
  // Every layout has its digits on the top row, though some need Shift for them.
  if (code.startsWith("Digit")) return code.slice(-1);
  return (keyLayout.value?.get(code) ?? QWERTY[TABLE_KEYS.indexOf(code)])?.toUpperCase();
}

/** Unless the player has chosen, keys are shown once there has been a sign of a keyboard. */
export function showsKeys({ letterKeys, keyLabels }: Settings): boolean {
  return letterKeys && (keyLabels ? keyLabels === "always" : hasKeyboard.value);
}
