import { MAX_NAME_LENGTH } from "../game/fields.ts";

/** A name as it travels: one short line, with nothing that reorders the text around it. */
export function tidyName(name: string): string {
  const printable = name.replace(/[\p{Cc}\p{Cs}\p{Bidi_Control}]/gu, " ").replace(/\s+/g, " ");
  return [...printable.trim()].slice(0, MAX_NAME_LENGTH).join("").trim();
}
