import { vi } from "vitest";
import { indexesOf } from "../../engine/helpers.ts";
import { nextMove, stateOf, viewOf } from "./games.ts";

/** A legal move in Rummy or any mode of Set. */
export function anyMove(session) {
  const [pick] = viewOf(session).picks ?? [];
  return pick ? { type: "pick", cards: indexesOf(pick) } : nextMove(session);
}

/** Plays to the end, with a pause before each move. Needs fake timers. */
export function finishTimed(session, pause = 1500, choose = anyMove) {
  session.clock.start();
  while (!stateOf(session).result) {
    vi.advanceTimersByTime(pause);
    const refusal = session.play(choose(session));
    if (refusal) throw new Error(`The move was refused: ${refusal}`);
  }
  return session;
}
