import { parse, type Token } from "@messageformat/parser";
import type { Message, Part } from "../locales/message.ts";

/** An ICU message as the app holds it. Throws on one that is malformed, or asks for too much. */
export function compile(source: string): Message {
  return messageOf(parse(source));
}

/** `counted` is the value that # stands for. */
function messageOf(tokens: Token[], counted = ""): Message {
  const parts = tokens.map((token) => partOf(token, counted));
  return parts.every((part) => typeof part === "string") ? parts.join("") : parts;
}

function partOf(token: Token, counted: string): Part {
  switch (token.type) {
    case "content":
      return token.value;
    case "argument":
      return [token.arg];
    case "octothorpe":
      return [counted, "number"];
    case "function": {
      const { arg, key, param = [] } = token;
      const format = /^number(?: ?::\.(0+))?$/.exec(`${key}${messageOf(param)}`.trim());
      if (!format) throw new Error(`{${arg}} has a format other than "number" or "number, ::.0"`);
      return format[1] ? [arg, "number", format[1].length] : [arg, "number"];
    }
    default: {
      const { arg, type, cases, pluralOffset } = token;
      if (pluralOffset) throw new Error(`{${arg}} has an offset`);
      if (!cases.some(({ key }) => key === "other")) throw new Error(`{${arg}} has no "other"`);
      const inner = type === "select" ? counted : arg;
      const entries = cases.map(({ key, tokens }) => [
        key.replace("=", ""),
        messageOf(tokens, inner),
      ]);
      return [arg, type, Object.fromEntries(entries)];
    }
  }
}
