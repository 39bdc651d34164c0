import { ENGLISH_CONVENTIONS, TRANSLATIONS } from "catalogue:index";
import { signal } from "@preact/signals-core";
import { en } from "make-plural/plurals";
import type english from "./en.json";
import { Locale } from "./locale.ts";
import { fill, type Language, type Message, type Values } from "./message.ts";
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

export const LANGUAGES = ["en", ...Object.keys(TRANSLATIONS)];

/** English has no messages here, since each is in the code that asks for it. */
const ENGLISH: Language = { plural: en, conventions: ENGLISH_CONVENTIONS, messages: [] };
const loaded: Record<string, Language> = { en: ENGLISH };
const complete = new Set(["en"]);
let needsLaterWords = false;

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
  return new Locale(language, loaded[language] ?? ENGLISH, browserTags);
}

/** Whether every screen that has been fetched can be shown in a language with no wait. */
export function isAtHand(language: string): boolean {
  return needsLaterWords ? complete.has(language) : language in loaded;
}

export async function loadMessages(language: string): Promise<void> {
  const parts = TRANSLATIONS[language];
  // A later screen may be asked for while the first words are on their way.
  while (parts && !isAtHand(language)) {
    const [first, later] = await Promise.all([parts.first(), needsLaterWords && parts.later()]);
    loaded[language] = first.default;
    if (!later) continue;
    Object.assign(first.default.messages, later.default);
    complete.add(language);
  }
}

/** The build puts this round the import of each later screen, so that its words arrive with it. */
export async function withLaterWords<Module>(code: Promise<Module>): Promise<Module> {
  needsLaterWords = true;
  const [module] = await Promise.all([code, loadMessages(locale.peek().language)]);
  return module;
}
