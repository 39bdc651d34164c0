import type { Card } from "../rules/card.ts";
import { dealOf, OPENING_HAND } from "../rules/deal.ts";
import { Game } from "../rules/game.ts";
import { DEFAULT_RANKS } from "../rules/ranks.ts";
import { solveFrom, solveMarketPar } from "./par.ts";
import { simplePlayer } from "./simple.ts";
import { forecast } from "./turns.ts";

export interface Foresight {
  par: number;
  /** The first `par` rounds, up to any whose offer depends on play. A 1 has an empty offer. */
  rounds: { die: number; offer: Card[] }[];
}

/** Five offers are at most 40 cards, so none of a puzzle's cards comes round again. */
const PUZZLE_PAR = { least: 3, most: 5 };

export function foresightOf(seed: string): Foresight {
  const deal = dealOf(DEFAULT_RANKS, seed);
  const par = solveMarketPar(deal).rounds;
  const { turns, certain } = forecast(deal.order.slice(OPENING_HAND), deal.dice.slice(0, par));
  return { par, rounds: turns.slice(0, certain).map(({ die, offer }) => ({ die, offer })) };
}

/** Whether the seed's par is 3 to 5, and the simple way of taking misses it. */
export function isForesightPuzzle(seed: string): boolean {
  const deal = dealOf(DEFAULT_RANKS, seed);
  const par = solveFrom(deal, [], PUZZLE_PAR.most)?.filter(({ type }) => type === "roll").length;
  if (par === undefined || par < PUZZLE_PAR.least) return false;
  return Game.fromDeal(deal, { market: true }).play(simplePlayer) > par;
}
