// What the solvers say of a game, for its table and its review. It runs in the worker.

import {
  analyse,
  DEFAULT_RANKS,
  Game,
  type Moment,
  type Par,
  type RummyMove,
  range,
} from "../../engine/index.ts";
import { findGap } from "../../engine/rummy/market/gap.ts";
import { analyseForesight } from "../../engine/rummy/market/review.ts";
import { parOf } from "./analysis.ts";
import { dealOf } from "./deal.ts";
import type { ShownRound } from "./foresight.ts";
import { type RummyOptions, rulesOf, rummyOptions } from "./options.ts";

/** Every round of a Foresight puzzle, so as many as its par. */
export function roundsToShow(seed: string): ShownRound[] {
  const options = rummyOptions("foresight");
  // Whatever is taken, the rolls are the same, and so is where each card first turns up.
  const game = new Game(DEFAULT_RANKS, seed, rulesOf(options));
  return range(0, parOf(options, seed).rounds).map(() => {
    const { under } = game.view();
    game.apply({ type: "roll" });
    const { die = 1, phase, offer, toTake, drawn } = game.view();
    if (phase === "take") game.apply({ type: "take", cards: offer.slice(0, toTake) });
    const turnedUp = phase === "take" ? offer : drawn;
    const fresh = turnedUp.filter((card) => !under.some((each) => each.equals(card)));
    return { die, offer: fresh, undecided: turnedUp.length - fresh.length };
  });
}

export function momentsOf(options: RummyOptions, seed: string, moves: RummyMove[]): Moment[] {
  const deal = dealOf(options, seed);
  return options.mode === "foresight"
    ? analyseForesight(deal, moves)
    : analyse(deal, moves, rulesOf(options));
}

/** Many lines make par. This is the one that the review of these moves speaks of. */
export function parLineOf(options: RummyOptions, seed: string, moves: RummyMove[]): Par {
  const par = parOf(options, seed);
  const isSpokenOf =
    options.mode && momentsOf(options, seed, moves).some((moment) => "foresight" in moment);
  const gap = isSpokenOf ? findGap(dealOf(options, seed), moves, par.rounds) : undefined;
  return { rounds: par.rounds, moves: gap?.line ?? par.moves };
}
