import { MAX_NAME_LENGTH } from "../game/fields.ts";

/** What would break the line, or reorder the text around it. */
const CONTROLS = /[\p{Cc}\p{Cs}\p{Bidi_Control}\s]/gu;
/** Accents, selectors, joiners and a flag's tags. Each shapes the character before it. */
const SHAPER = String.raw`(?:[\p{M}\u{e0020}-\u{e007f}]|\p{Join_Control})`;
const UNSEEN = new RegExp(String.raw`(?!${SHAPER})[\p{DI}\u2800\ufff9-\ufffb]`, "gu");
const ADRIFT = new RegExp(`(^| )${SHAPER}+`, "gu");
/** What a reader takes for one character, such as a flag or a family. */
const CHARACTER = new RegExp(
  String.raw`(?:\p{RI}{2}|.)(?:\u200d\p{ExtPict}|\p{EMod}|${SHAPER})*`,
  "gu",
);

/**
 * A name as it is shown and sent, wherever it came from: one short line that can be seen, with
 * nothing that reorders the text around it. It is empty if nothing of it would show.
 */
export function tidyName(name: string): string {
  const seen = name.replace(CONTROLS, " ").replace(UNSEEN, "").replace(ADRIFT, "$1");
  let kept = "";
  for (const [character] of seen.replace(/ +/g, " ").trim().matchAll(CHARACTER)) {
    if (isTooLong(kept + character)) break;
    kept += character;
  }
  return kept.trim();
}

export function isTooLong(name: string): boolean {
  return [...name].length > MAX_NAME_LENGTH;
}
