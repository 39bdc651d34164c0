import { checkArray, checkRange, itemAt } from "../../basics/checks.ts";
import type { Card } from "../rules/card.ts";
import type { Deal } from "../rules/deal.ts";
import { Game } from "../rules/game.ts";
import { MIN_RANKS } from "../rules/ranks.ts";
import type { GameView, RummyMove } from "../rules/view.ts";
import { bestMelds } from "../solve/best-melds.ts";
import type { Par } from "../solve/par.ts";
import { without } from "../solve/piles.ts";
import { findFit, type Lot } from "./fit.ts";
import { takesOf } from "./takes.ts";
import { forecast, type Turn } from "./turns.ts";

/** The search grows threefold with each round, and more ranks take more rounds. */
const MOST_RANKS_SOLVED = 13;

/** The turns to come with every take decided, and the cards to discard in them. */
interface Plan {
  turns: Turn[];
  discarded: Card[];
}

export function solveMarketPar(deal: Deal): Par {
  const par = shortestFrom(deal, [], Infinity);
  if (par) return par;
  const { length } = deal.dice;
  throw new RangeError(
    `dice must last until par, which takes from ${length + 1} up, not ${length}`,
  );
}

/** The shortest way on from `moves` in Market, if it goes out by the round `rounds`. */
export function solveFrom(
  deal: Deal,
  moves: readonly RummyMove[],
  rounds: number,
): RummyMove[] | undefined {
  checkRange("rounds", rounds, 0);
  return shortestFrom(deal, moves, rounds)?.moves;
}

/** Plays the moves in Market, and returns the view before each and the last. Throws on an illegal one. */
export function replay(deal: Deal, moves: readonly RummyMove[]): GameView[] {
  const game = Game.fromDeal(deal, { market: true });
  checkArray("moves", moves);
  const views = [game.view()];
  for (const [i, move] of moves.entries()) {
    const refusal = game.apply(move);
    if (refusal) throw new RangeError(`moves must be legal, not move ${i + 1}: ${refusal}`);
    views.push(game.view());
  }
  return views;
}

function shortestFrom(deal: Deal, moves: readonly RummyMove[], limit: number): Par | undefined {
  const view = itemAt(replay(deal, moves), moves.length);
  checkRange("ranks, to solve Market,", view.ranks, MIN_RANKS, MOST_RANKS_SOLVED);
  const { phase, round, offer, under, stockSize } = view;
  if (phase === "over") return round <= limit ? { rounds: round, moves: [] } : undefined;
  const unseen = deal.order.slice(deal.order.length - stockSize + under.length);
  const stock = [...offer, ...unseen, ...under];

  // A round that still has its take or its discard to come is planned like those after it.
  const rolls = phase === "take" || phase === "discard" ? [view.die ?? 1] : [];
  for (let rounds = round; rounds <= limit; rounds++) {
    const plan = planFor(view, stock, rolls, []);
    if (plan) return { rounds, moves: lineOf(view, plan) };
    const roll = forecast(stock, rolls).stockSize > 0 ? deal.dice[rounds] : 1;
    if (roll === undefined) break;
    rolls.push(roll);
  }
  return undefined;
}

/**
 * A way to go out within these rolls. If no card from under the deck is offered again, the offers
 * are fixed and one `findFit` settles every take. Otherwise the earliest take is tried every way,
 * and a branch is dropped if it has no fit even supposing that any card passed over comes back.
 */
function planFor(
  view: GameView,
  stock: readonly Card[],
  rolls: readonly number[],
  takes: readonly Card[][],
): Plan | undefined {
  const { turns, certain, stockSize } = forecast(stock, rolls, takes);
  if (view.phase !== "meld" && turns.every(({ die }) => die === 1)) {
    return turns.length < view.hand.length ? undefined : { turns, discarded: [...view.hand] };
  }
  const isFixed = certain === turns.length;
  const lots: Lot[] = [{ cards: view.hand, fewestPassed: 0, mostPassed: 0, ones: 0 }];
  for (const { die, offer, spare, take } of turns) {
    const mostPassed = take ? 0 : Math.min(spare, stockSize);
    if (die === 1) itemAt(lots, lots.length - 1).ones++;
    else
      lots.push({
        cards: take ?? offer,
        fewestPassed: isFixed ? mostPassed : 0,
        mostPassed,
        ones: 0,
      });
  }
  const fit = findFit(lots, view.ranks);
  if (!fit) return undefined;
  if (isFixed) {
    const decided = turns.map((turn) => ({
      ...turn,
      take: turn.take ?? without(turn.offer, fit.passed),
    }));
    return { turns: decided, discarded: fit.discarded };
  }

  const { offer, spare } = itemAt(turns, takes.length);
  // Try the likeliest takes first: the cards that the fit discards, then melds, then passes over.
  const wanted = without(offer, [...fit.discarded, ...fit.passed]);
  const byNeed = [...without(offer, [...wanted, ...fit.passed]), ...wanted];
  for (const take of takesOf([...byNeed, ...without(offer, byNeed)], offer.length - spare)) {
    const plan = planFor(view, stock, rolls, [...takes, take]);
    if (plan) return plan;
  }
  return undefined;
}

/** Holds every meld until the last draw, and makes each discard at the first chance. */
function lineOf({ hand, phase }: GameView, { turns, discarded }: Plan): RummyMove[] {
  const held = [...hand, ...turns.flatMap(({ take }) => take ?? [])];
  const melds = bestMelds(without(held, discarded)).melds.map(
    (cards) => ({ type: "meld", cards }) as const,
  );
  const toDiscard = without(held, without(held, discarded));
  const lastDraw = turns.findLastIndex(({ die }) => die > 1);
  const moves: RummyMove[] = lastDraw < 0 ? [...melds] : [];
  const arrived = [...hand];
  for (const [i, { die, spare, take = [] }] of turns.entries()) {
    if (i > 0 || phase === "roll" || phase === "meld") moves.push({ type: "roll" });
    if (spare > 0) moves.push({ type: "take", cards: take });
    arrived.push(...take);
    const [card] = toDiscard;
    if (die === 1 && card && arrived.includes(card)) {
      moves.push({ type: "discard", card });
      toDiscard.shift();
    }
    if (i === lastDraw) moves.push(...melds);
  }
  return moves;
}
