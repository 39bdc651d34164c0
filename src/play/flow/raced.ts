import type { AnyGame, AnySession } from "../games/save.ts";
import { ifReadable } from "../storage/formats.ts";
import type { Library } from "../storage/library.ts";
import { hasOptions } from "./request.ts";

/**
 * The game that goes in a race's link in place of this one, if any. A friend's answer is judged against
 * the first game of its deal, so the friend must race that. One that has been raced is the answer itself.
 */
export async function racedInstead(
  library: Library,
  game: AnyGame,
): Promise<AnySession | undefined> {
  if (game.races) return undefined;
  const first = (await library.playsOf(game)).find((play) => hasOptions(play, game.options));
  return first && first.id !== game.id ? ifReadable(await library.game(first.id)) : undefined;
}

/** A day's text often goes to a whole group, where a short link reads better. But an answer needs its game. */
export function isRacedByDefault({ day, races }: AnyGame, finished: boolean): boolean {
  return !!races || (finished && !day);
}
