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

export const APART_KEYS = ["Digit1", "Digit2", "Digit3"];

/** What is printed on a key, once the player has shown that they have a keyboard. */
export function keyLabel(code = ""): string | undefined {
  const labels = keyLabels.value;
  // Every layout has its digits on the top row, though some need Shift for them.
  if (labels && code.startsWith("Digit")) return code.slice(-1);
  return labels && (labels.get(code) ?? QWERTY[SLOT_KEYS.indexOf(code)])?.toUpperCase();
}
