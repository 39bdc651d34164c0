/** The build makes this from the files `locales/TAG.json`. */
declare module "catalogue:index" {
  type Message = import("./message.ts").Message;

  export const ENGLISH: Record<string, Message>;
  /** Fetches a language's messages, in the order of English's. Ids would add a quarter to each. */
  export const TRANSLATIONS: Record<string, () => Promise<{ default: Message[] }>>;
}
