/** The build makes this from the files `locales/TAG.json`. */
declare module "catalogue:index" {
  type Language = import("./message.ts").Language;

  export const ENGLISH_CONVENTIONS: Language["conventions"];
  export const TRANSLATIONS: Record<
    string,
    {
      /** The language, with the messages of Home and the solo tables. */
      first(): Promise<{ default: Language }>;
      /** All its other messages. */
      later(): Promise<{ default: Language["messages"] }>;
    }
  >;
}
