import { date } from "../../locales/formats.ts";
import { makeDealCode } from "../../play/games/codes.ts";
import type { AnyGame } from "../../play/games/save.ts";

/** What sets this deal apart: a daily game's date, or until the first move the code that was read. */
export function dealCaption(game: AnyGame): string | undefined {
  if (game.day) return date(game.day, "short");
  return game.origin === "code" && game.log.length === 0 ? makeDealCode(game) : undefined;
}
