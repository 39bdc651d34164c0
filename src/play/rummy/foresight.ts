// A try at a Foresight puzzle ends in round par. The game goes on until one of them goes out.

import { batch } from "@preact/signals-core";
import type { Card, GameView } from "../../engine/index.ts";
import type { Refusal } from "../game/match.ts";
import type { RummyScreenView, RummySession } from "./match.ts";
import type { RummyScreenMove } from "./moves.ts";

export interface ShownRound {
  die: number;
  offer: readonly Card[];
  /** How many more it turns up: cards that come round again, and have yet to be left. */
  undecided: number;
}

/** The rounds as they stand now: each card left under the deck takes its place in one to come. */
export function asDecided(rounds: readonly ShownRound[], view: GameView): ShownRound[] {
  const under = [...view.under];
  return rounds.map((round, i) => {
    const back = i < view.round ? [] : under.splice(0, round.undecided);
    return { ...round, offer: [...round.offer, ...back], undecided: round.undecided - back.length };
  });
}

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
