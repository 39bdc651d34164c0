import { keyLabels } from "../../platform/keyboard.ts";

/**
 * One physical key for each slot, column by column: the left of any keyboard then has the shape of
 * a table three cards high, whatever letters are printed on it.
 */
const QWERTY = "QAZWSXEDCRFVTGBYHNUJMIK,OL.P;/";
const PUNCTUATION: Record<string, string> = {
  ",": "Comma",
  ".": "Period",
  ";": "Semicolon",
  "/": "Slash",
};
export const SLOT_KEYS = Array.from(QWERTY, (key) => PUNCTUATION[key] ?? `Key${key}`);

/** What is printed on a slot's key, once the player has shown that they have a keyboard. */
export function slotKeyLabel(slot: number): string | undefined {
  const labels = keyLabels.value;
  return labels && (labels.get(SLOT_KEYS[slot] ?? "") ?? QWERTY[slot])?.toUpperCase();
}
