import { checkArray } from "../../basics/checks.ts";
import type { Card } from "../rules/card.ts";
import type { Deal } from "../rules/deal.ts";
import { Game } from "../rules/game.ts";
import type { GameView, RummyMove } from "../rules/view.ts";

/** One round of a game as it was played. */
export interface PlayedRound {
  /** Just after the roll. */
  view: GameView;
  /** The cards melded or discarded in it. */
  played: Card[];
  /** False only for the round in which a game was given up. */
  isComplete: boolean;
}

/** Replays a game, round by round. Throws on an illegal move. */
export function roundsOf(deal: Deal, moves: readonly RummyMove[]): PlayedRound[] {
  const game = Game.fromDeal(deal);
  checkArray("moves", moves);
  const rounds: PlayedRound[] = [];
  for (const [i, move] of moves.entries()) {
    const refusal = game.apply(move);
    if (refusal) throw new RangeError(`moves must be legal, not move ${i + 1}: ${refusal}`);
    if (move.type === "roll") rounds.push({ view: game.view(), played: [], isComplete: true });
    else rounds.at(-1)?.played.push(...(move.type === "discard" ? [move.card] : move.cards));
  }
  const last = rounds.at(-1);
  const { phase } = game.view();
  if (last) last.isComplete = phase === "over" || phase === "roll";
  return rounds;
}
