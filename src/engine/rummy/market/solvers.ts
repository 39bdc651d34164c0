// The solvers as exported: each goes to Market's or the plain game's, and keeps the plain types last,
// where TypeScript looks when a function is passed on.

import type { Card } from "../card.ts";
import { type Deal, isMarket, type RummyRules } from "../deal.ts";
import { type Advice, moveFor } from "../solve/advice.ts";
import { advise as adviseInPlain, coach as coachInPlain } from "../solve/coach.ts";
import type { Moment } from "../solve/moment.ts";
import { type Par, solvePar as solvePlainPar } from "../solve/par.ts";
import { analyse as analysePlain } from "../solve/review.ts";
import type { MarketMove, MarketView, RummyMove, RummyView } from "../view.ts";
import { adviseInMarket } from "./coach.ts";
import type { MarketAdvice, MarketMoment } from "./findings.ts";
import { type MarketPar, solveMarketPar } from "./par.ts";
import { analyseMarket } from "./review.ts";

/** The fewest rounds for a player who knows the whole deal, and a line that achieves it. */
export function solvePar(
  order: readonly Card[],
  dice: readonly number[],
  rules: RummyRules,
): MarketPar;
export function solvePar(order: readonly Card[], dice: readonly number[]): Par;
export function solvePar(
  order: readonly Card[],
  dice: readonly number[],
  rules?: RummyRules,
): MarketPar {
  return isMarket(rules) ? solveMarketPar({ order, dice } as Deal) : solvePlainPar(order, dice);
}

/** The best move that the coach can see, with its grounds. */
export function advise(view: MarketView): MarketAdvice;
export function advise(view: RummyView): Advice;
export function advise(view: MarketView | RummyView): MarketAdvice {
  return isOfMarket(view) ? adviseInMarket(view) : adviseInPlain(view as RummyView);
}

/** A player that follows `advise`. Once the game is over no move is legal, and it says "roll". */
export function coach(view: MarketView): MarketMove;
export function coach(view: RummyView): RummyMove;
export function coach(view: MarketView | RummyView): MarketMove {
  if (!isOfMarket(view)) return coachInPlain(view as RummyView);
  const advice = adviseInMarket(view);
  return advice.kind === "take" ? { type: "take", cards: advice.cards } : moveFor(advice);
}

/** The moments that mattered in a game that was finished or given up: in order, one a round. */
export function analyse(
  deal: Deal,
  moves: readonly MarketMove[],
  rules: RummyRules,
): MarketMoment[];
export function analyse(deal: Deal, moves: readonly RummyMove[]): Moment[];
export function analyse(
  deal: Deal,
  moves: readonly MarketMove[],
  rules?: RummyRules,
): MarketMoment[] {
  return isMarket(rules) ? analyseMarket(deal, moves) : analysePlain(deal, moves as RummyMove[]);
}

function isOfMarket(view: MarketView | RummyView): view is MarketView {
  return (view as Partial<MarketView> | undefined)?.market === true;
}
