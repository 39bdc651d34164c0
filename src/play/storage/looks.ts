// What a device remembers of a deal's cards, whichever game showed them.
import { isHint } from "../game/events.ts";
import { isSolo } from "../games/list.ts";
import { cardsOf } from "../games/results.ts";
import type { AnySession } from "../games/save.ts";
import { ifReadable } from "./formats.ts";
import type { Records } from "./records.ts";

/**
 * A game takes on the time for which its cards have been seen, and passes its own on. A hint, or a
 * game with others, gives the cards away, and so makes a repeat of any other game on them.
 */
export async function shareLook(
  records: Records,
  session: AnySession,
  isWriter: boolean,
): Promise<void> {
  const code = cardsOf(session.state.peek().game);
  const look = ifReadable(await records.get("look", code));
  const { game, result } = session.state.peek();
  // From now on its result makes the others repeats, whose clocks count for nothing.
  if (result) return look && records.delete("look", code);

  const seen = { elapsed: 0, ...look };
  if (isSolo(game)) {
    session.clock.catchUp(seen.elapsed + session.penalty());
    seen.elapsed = session.elapsed() - session.penalty();
    if (isWriter && seen.spoiledBy && seen.spoiledBy !== game.id) session.markSeen();
  }
  if (isSolo(game) ? game.log.some(isHint) : session.elapsed() > 0) seen.spoiledBy ??= game.id;
  if (seen.elapsed > (look?.elapsed ?? 0) || seen.spoiledBy !== look?.spoiledBy)
    records.put("look", code, seen);
}
