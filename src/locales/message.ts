import type { Locale } from "./locale.ts";

/** An ICU message, which the build has parsed so that the app ships no parser. */
export type Message = string | Part[];

export type Part =
  | string
  | [name: string, kind?: "number", decimals?: number]
  | [name: string, kind: "select" | "plural" | "selectordinal", cases: Record<string, Message>];

/** A translation's messages, each at its place in en.json. Ids would add a quarter to the size. */
export type Messages = (Message | undefined)[];

export type Values = Record<string, string | number | boolean>;

export function fill(message: Message, values: Values, locale: Locale): string {
  if (typeof message === "string") return message;
  return message.map((part) => fillPart(part, values, locale)).join("");
}

function fillPart(part: Part, values: Values, locale: Locale): string {
  if (typeof part === "string") return part;
  const value = values[part[0]];
  const text = String(value);
  switch (part[1]) {
    case undefined:
      return locale.embed(text);
    case "number":
      return locale.number(Number(value), part[2]);
    default: {
      const [, kind, cases] = part;
      const isListed = Object.hasOwn(cases, text);
      const form = kind === "select" ? "other" : locale.plural(Number(value), kind !== "plural");
      return fill(cases[isListed ? text : form] ?? cases.other ?? "", values, locale);
    }
  }
}
