import type { AnyGame, AnySession } from "../games/save.ts";
import { repeatsAmong } from "../stats/standing.ts";
import { ifReadable } from "../storage/formats.ts";
import type { Library } from "../storage/library.ts";
import { hasOptions } from "./request.ts";

/** What a link has to know of a game's place among those on its deal. */
export interface Sharing {
  isRepeat: boolean;
  /** The game that goes in a race's link in its place. */
  racedInstead?: AnySession;
}

/**
 * Only the first game of a deal is a fair race, so that is the one that a friend gets. But a game that
 * has been raced is itself the answer.
 */
export async function sharingOf(library: Library, game: AnyGame): Promise<Sharing> {
  const plays = await library.playsOf(game);
  const first = game.races ? game : plays.find((play) => hasOptions(play, game.options));
  const other = first && first.id !== game.id ? await library.game(first.id) : undefined;
  return { isRepeat: repeatsAmong(plays).has(game.id), racedInstead: ifReadable(other) };
}

/**
 * A day's text often goes to a whole group, where a short link reads better, and a guided game was
 * never against the clock. But an answer needs its game.
 */
export function isRacedByDefault({ day, races, origin }: AnyGame, finished: boolean): boolean {
  return !!races || (finished && !day && origin !== "guided");
}
