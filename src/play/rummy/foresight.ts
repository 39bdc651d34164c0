// A try at a Foresight puzzle ends in round par. The game goes on until one of them goes out.

import { batch } from "@preact/signals-core";
import type { Refusal } from "../game/match.ts";
import type { RummyScreenView, RummySession } from "./match.ts";
import type { RummyScreenMove } from "./moves.ts";

/** Whether the last round has come, and there is no way left to go out in it. */
export function hasMissedPar(
  { round, phase, hand, unmelded }: RummyScreenView,
  par: number,
): boolean {
  if (round < par || phase === "take" || phase === "over") return false;
  if (phase === "discard") return hand.length > 1;
  return phase === "roll" || unmelded > 0;
}

/** If every roll left before par is a 1, how many there are. Each discards a card, so as many may stay unmelded. */
export function discardsLeft(
  rounds: readonly { die: number }[],
  round: number,
): number | undefined {
  const toCome = rounds.slice(round);
  return toCome.every(({ die }) => die === 1) ? toCome.length : undefined;
}

/** Makes a move, and counts the try as lost if that misses par. Undo can't take that back. */
export function playTowardPar(
  session: RummySession,
  move: RummyScreenMove,
  par: number,
): Refusal | undefined {
  const hasMissed = (): boolean => hasMissedPar(session.state.peek().view, par);
  const hadMissed = hasMissed();
  return batch(() => {
    const refusal = session.play(move);
    if (!hadMissed && hasMissed()) session.play({ type: "missedPar" });
    return refusal;
  });
}

/** Goes back to the deal. */
export function tryAgain(session: RummySession): void {
  batch(() => {
    while (session.state.peek().canUndo) session.undo();
  });
}
