import type { Locale } from "./locale.ts";

/**
 * An ICU message in the short form that the build gives it, which needs no parser.
 *
 * - `{name}` is a value, `{n:}` a number, and `{n:2}` one with two decimals.
 * - `<who|you=You|They>` selects a case by its key, or else the last.
 * - `<n#|0=none|one=# card|# cards>` goes by the plural form too, and `<n@|…>` by the ordinal.
 */
export type Message = string;

/** A translation's messages, each at its place in en.json. Ids would add a quarter to the size. */
export type Messages = (Message | undefined)[];

export type Values = Record<string, string | number | boolean>;

const INNERMOST_CHOICE = /<(\w+)([#@]?)\|([^<>]*)>/g;
const VALUE = /\{(\w+)(:?)(\d?)\}/g;

/** The values go in last, so that a player's text is never read as part of the message. */
export function fill(message: Message, values: Values, locale: Locale): string {
  const chosen = message.replace(INNERMOST_CHOICE, (_, name, kind, listed) => {
    const cases: string[] = listed.split("|");
    const caseOf = (key: unknown): string | undefined =>
      cases.find((each) => each.startsWith(`${key}=`))?.replace(/.*?=/, "");
    const form = kind ? locale.plural(Number(values[name]), kind === "@") : "other";
    const text = caseOf(values[name]) ?? caseOf(form) ?? `${cases.at(-1)}`;
    return kind ? text.replaceAll("#", `{${name}:}`) : text;
  });
  if (chosen !== message) return fill(chosen, values, locale);
  return message.replace(VALUE, (_, name, isNumber, decimals) =>
    isNumber
      ? locale.number(Number(values[name]), decimals ? Number(decimals) : undefined)
      : locale.embed(String(values[name])),
  );
}
