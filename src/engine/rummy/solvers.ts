// The solvers as exported: each hands over to Market's or to the plain game's.

import { adviseInMarket } from "./market/coach.ts";
import { solveMarketPar } from "./market/par.ts";
import { analyseMarket } from "./market/review.ts";
import type { Card } from "./rules/card.ts";
import { type Deal, isMarket, type RummyRules } from "./rules/deal.ts";
import type { RummyMove, RummyView } from "./rules/view.ts";
import { type Advice, moveFor } from "./solve/advice.ts";
import { advise as adviseInPlain } from "./solve/coach.ts";
import type { Moment } from "./solve/moment.ts";
import { type Par, solvePar as solvePlainPar } from "./solve/par.ts";
import { analyse as analysePlain } from "./solve/review.ts";

/** The fewest rounds for a player who knows the whole deal, and a line that achieves it. */
export function solvePar(order: readonly Card[], dice: readonly number[], rules?: RummyRules): Par {
  return isMarket(rules) ? solveMarketPar({ order, dice } as Deal) : solvePlainPar(order, dice);
}

/** The best move that the coach can see, with its grounds. */
export function advise(view: RummyView): Advice {
  // Both check the view, so a missing field throws a RangeError that names it.
  return view?.market === true ? adviseInMarket(view as Required<RummyView>) : adviseInPlain(view);
}

/** A `Player` that follows `advise`. Once the game is over no move is legal, and it says "roll". */
export function coach(view: RummyView): RummyMove {
  return moveFor(advise(view));
}

/** The moments that mattered in a game that was finished or given up: in order, one a round. */
export function analyse(deal: Deal, moves: readonly RummyMove[], rules?: RummyRules): Moment[] {
  return isMarket(rules) ? analyseMarket(deal, moves) : analysePlain(deal, moves);
}
