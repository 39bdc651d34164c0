import { ENGLISH_CONVENTIONS, importPart, type Part, TRANSLATIONS } from "catalogue:index";
import { signal } from "@preact/signals-core";
import { en } from "make-plural/plurals";
import type english from "./en.json";
import { type Grammar, Locale } from "./locale.ts";
import { fill, type Message, type Messages, type Values } from "./message.ts";
import type { MessageValues } from "./values.ts";

type MessageId = keyof typeof english;

/** What a message must be given. Where the id is one of several, that is all that any needs. */
export type ValuesOf<Id extends keyof MessageValues> = {
  [Each in Id]: (values: MessageValues[Each]) => void;
}[Id] extends (values: infer All) => void
  ? All
  : never;

type Given<Id> = [Id & keyof MessageValues] extends [never]
  ? []
  : [values: ValuesOf<Id & keyof MessageValues>];

export const LANGUAGES = ["en", ...TRANSLATIONS];

const ENGLISH: Grammar = { plural: en, conventions: ENGLISH_CONVENTIONS };

/** What has arrived of each translation. English is in the code that asks for it. */
const loaded: Record<string, { parts: Set<Part>; messages: Messages; grammar?: Grammar }> = {};
/** The parts that the screens fetched so far need, in whichever language is shown. */
const needed = new Set<Part>(["first"]);

/** Whatever has used a word or a format is drawn again when this changes. */
export const locale = signal(localeOf("en"));

/**
 * A message of the catalogue, with its values filled in. Keep no result: it can go stale.
 * The build replaces the id with the message's number and its English, so write the id in the call.
 */
export function t<Id extends MessageId>(id: Id, ...values: Given<Id>): string;
export function t(built: unknown, values: unknown = {}): string {
  const [number, english] = built as [number, Message];
  const message = loaded[locale.value.language]?.messages[number] ?? english;
  return fill(message, values as Values, locale.value);
}

/** A language that is at hand, as it is written in the browser's region. */
export function localeOf(language: string, browserTags?: readonly string[]): Locale {
  return new Locale(language, loaded[language]?.grammar ?? ENGLISH, browserTags);
}

/** Whether every screen that has been fetched can be shown in a language with no wait. */
export function isAtHand(language: string): boolean {
  return language === "en" || [...needed].every((part) => loaded[language]?.parts.has(part));
}

export async function loadMessages(language: string): Promise<void> {
  // Another screen may be asked for while these words are on their way.
  while (!isAtHand(language)) await Promise.all([...needed].map((part) => load(language, part)));
}

/** The build puts this round the import of a screen, so that its words arrive with its code. */
export async function withWords<Module>(parts: Part[], code: Promise<Module>): Promise<Module> {
  const { language } = locale.peek();
  for (const part of parts) needed.add(part);
  const words = language === "en" ? [] : parts.map((part) => load(language, part));
  const [module] = await Promise.all([code, ...words]);
  return module;
}

async function load(language: string, part: Part): Promise<void> {
  const { messages, grammar } = await importPart(`${language}-${part}`);
  loaded[language] ??= { parts: new Set(), messages: [] };
  const translation = loaded[language];
  translation.grammar ??= grammar;
  Object.assign(translation.messages, messages);
  translation.parts.add(part);
}
