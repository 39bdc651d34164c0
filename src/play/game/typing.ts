import * as v from "valibot";
import { Problem } from "./problem.ts";

/** Undoes what keyboards and messengers do: wide letters, dashes, hidden marks, other digits. */
export function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .toUpperCase()
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/[^\S\n]/g, " ")
    .replace(/\p{Nd}/gu, (digit) => String(digitValue(digit.codePointAt(0) ?? 0)));
}

/** A whole number as it was typed, if the schema allows it. */
export function parseWhole(
  kind: Problem["kind"],
  schema: v.GenericSchema<number>,
  text: string,
): number | Problem {
  const digits = plainText(text).trim();
  const number = Number(digits);
  return /^\d+$/.test(digits) && v.is(schema, number) ? number : new Problem(kind, text);
}

/** Unicode keeps each script's digits together, from 0 to 9. */
function digitValue(digit: number): number {
  let zero = digit;
  while (/\p{Nd}/u.test(String.fromCodePoint(zero - 1))) zero--;
  return (digit - zero) % 10;
}
