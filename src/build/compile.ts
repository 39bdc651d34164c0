import { parse, type Token } from "@messageformat/parser";
import type { Message } from "../locales/message.ts";

/** An ICU message, parsed. */
export type Tree = string | Part[];

type Part =
  | string
  | [name: string, kind?: "number", decimals?: number]
  | [name: string, kind: keyof typeof SIGNS, cases: Record<string, Tree>];

const SIGNS = { select: "", plural: "#", selectordinal: "@" };

/** Throws on a message that is malformed, or asks for too much. */
export function compile(source: string): Tree {
  return messageOf(parse(source));
}

/** `counted` is the value that # stands for. */
function messageOf(tokens: Token[], counted = ""): Tree {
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

/** A message as the app holds it. */
export function shorten(tree: Tree, counted = ""): Message {
  const parts = typeof tree === "string" ? [tree] : tree;
  return parts.map((part) => shortPart(part, counted)).join("");
}

function shortPart(part: Part, counted: string): string {
  if (typeof part === "string") {
    if (/[<>|{}]/.test(part)) throw new Error("Its text can't have <, >, |, { or }");
    return part;
  }
  switch (part[1]) {
    case undefined:
      return `{${part[0]}}`;
    case "number":
      return part[0] === counted && !part[2] ? "#" : `{${part[0]}:${part[2] ?? ""}}`;
    default: {
      const [name, kind, { other = "", ...cases }] = part;
      const inner = kind === "select" ? counted : name;
      const listed = Object.entries(cases).map(([key, text]) => `${key}=${shorten(text, inner)}`);
      return `<${[name + SIGNS[kind], ...listed, shorten(other, inner)].join("|")}>`;
    }
  }
}
