// What a device remembers of a deal's cards, whichever game showed them.
import { isHint } from "../game/events.ts";
import { isSolo } from "../games/list.ts";
import { cardsOf } from "../games/results.ts";
import type { AnySession } from "../games/save.ts";
import { ifReadable, type RecordOf } from "./formats.ts";
import type { Records } from "./records.ts";

/** The look that each solo game last shared. */
const shared = new WeakMap<AnySession, RecordOf<"look">>();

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
    shared.set(session, seen);
    if (isWriter && seen.spoiledBy && seen.spoiledBy !== game.id) session.markSeen();
  }
  if (isSolo(game) ? game.log.some(isHint) : session.elapsed() > 0) seen.spoiledBy ??= game.id;
  if (seen.elapsed > (look?.elapsed ?? 0) || seen.spoiledBy !== look?.spoiledBy)
    records.put("look", code, seen);
}

/** Brings a look up to its game's clock, where there may be no time to read it first. */
export function jotLook(records: Records, session: AnySession): void {
  const [look, { game, result }] = [shared.get(session), session.state.peek()];
  if (look && !result)
    records.put("look", cardsOf(game), { ...look, elapsed: session.elapsed() - session.penalty() });
}
