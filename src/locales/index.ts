import { ENGLISH, TRANSLATIONS } from "catalogue:index";
import { signal } from "@preact/signals-core";
import type english from "./en.json";
import { Locale } from "./locale.ts";
import { type Catalogue, fill, type Value, type Values } from "./message.ts";
import type spare from "./spare-values.json";

export type MessageId = keyof typeof english;

/** A message must be given the values that only its translations need, too. */
type Given<Id> = Id extends keyof typeof spare
  ? [values: Values & Record<keyof (typeof spare)[Id], Value>]
  : [values?: Values];

export const LANGUAGES = ["en", ...Object.keys(TRANSLATIONS)];

/** Whatever has used a word or a format is drawn again when this changes. */
export const locale = signal(new Locale("en"));
const loaded: Record<string, Catalogue> = { en: ENGLISH };

/** A message of the catalogue, with its placeholders filled. Keep no result: it can go stale. */
export function t<Id extends MessageId>(id: Id, ...[values = {}]: Given<Id>): string {
  const message = (loaded[locale.value.language] ?? ENGLISH)[id];
  return fill(message ?? id, values, locale.value);
}

/** Whether a language can be shown with no wait. */
export function isAtHand(language: string): boolean {
  return language in loaded;
}

export async function loadMessages(language: string): Promise<void> {
  const messages = (await TRANSLATIONS[language]?.())?.default;
  if (messages)
    loaded[language] = Object.fromEntries(
      Object.keys(ENGLISH).map((id, i) => [id, messages[i] ?? id]),
    );
}
