import { coach, Game, isForesightPuzzle, type RummyMove, solvePar } from "../../engine/index.ts";
import type { Analysis } from "../game/description.ts";
import { dealOf } from "./deal.ts";
import { RUMMY } from "./description.ts";
import type { RummyKind } from "./match.ts";
import { type RummyOptions, rulesOf } from "./options.ts";

/** Rounds more than the coach takes. */
const BRONZE_MARGIN = 2;

export const RUMMY_ANALYSIS: Analysis<RummyKind, { par: number }> = {
  isWorthDealing: isForesightPuzzle,
  study: (options, seed) => ({ par: parOf(options, seed).rounds }),
  rate(options, seed) {
    const [par, fixed] = [parOf(options, seed).rounds, RUMMY.targets(options)];
    if (fixed) return { targets: fixed, par };
    const coached = new Game(options.ranks, seed, rulesOf(options)).play(coach);
    return { targets: { bronze: coached + BRONZE_MARGIN, silver: coached, gold: par }, par };
  },
};

export function parOf(options: RummyOptions, seed: string): { rounds: number; moves: RummyMove[] } {
  const { order, dice } = dealOf(options, seed);
  return solvePar(order, dice, rulesOf(options));
}
