/** The build makes this from the files `locales/TAG.json`. */
declare module "catalogue:index" {
  type Grammar = import("./locale.ts").Grammar;
  type Messages = import("./message.ts").Messages;

  /** A translation's words for Home and Set's table, for Rummy's, for a lobby, and for all else. */
  export type Part = "first" | "rummy" | "room" | "later";

  export const ENGLISH_CONVENTIONS: Grammar["conventions"];
  /** The tags of the languages besides English. */
  export const TRANSLATIONS: string[];
  /** Fetches a part of a translation. The first has the grammar. */
  export function importPart(
    name: `${string}-${Part}`,
  ): Promise<{ messages: Messages; grammar?: Grammar }>;
}

/** Apart from the rest, since no table shows a week. */
declare module "catalogue:week" {
  /** By region, and by language for a browser that names none. Monday is left out. */
  export const FIRST_WEEKDAYS: Record<string, number>;
}
