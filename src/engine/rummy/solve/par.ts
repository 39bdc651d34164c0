import { itemAt } from "../../basics/checks.ts";
import { Card } from "../rules/card.ts";
import { checkDeal, drawOf, OPENING_HAND } from "../rules/deal.ts";
import { Game } from "../rules/game.ts";
import type { RummyMove } from "../rules/view.ts";
import { bestMelds } from "./best-melds.ts";
import { advise } from "./coach.ts";
import { without } from "./piles.ts";
import { suitsByRank } from "./suit-sets.ts";
import { choicesOf, sweep } from "./sweep.ts";

export interface Par {
  rounds: number;
  moves: RummyMove[];
}

/** What a deal has drawn and rolled, up to some round. */
interface Timeline {
  cards: Card[];
  /** The round in which each card came, by card index; 0 for the opening hand. */
  arrivals: number[];
  /** The rounds that rolled a 1, earliest first. */
  ones: number[];
  /** The last round that drew cards, or 0 if none has. */
  lastDraw: number;
}

/** A way to go out by the end of a timeline: discard these cards, and meld the rest. */
interface Plan {
  timeline: Timeline;
  discards: readonly Card[];
}

/** The rounds whose 1s are spent on discards, latest first. */
type Spent = readonly number[];

/**
 * The fewest rounds for a player who knows the whole deal, and a line that achieves it.
 *
 * A meld can always wait for the last draw. So a game can end by a given round exactly if the cards
 * drawn until then split into melds and leftovers, with a 1 for each leftover after it arrives.
 * The whole deck is all kinds, so par is never later than the round that empties the stock.
 */
export function solvePar(order: readonly Card[], dice: readonly number[]): Par {
  checkDeal({ order, dice });
  const timeline: Timeline = { cards: [], arrivals: [], ones: [], lastDraw: 0 };
  const draw = (count: number, round: number): void => {
    for (const card of order.slice(timeline.cards.length, timeline.cards.length + count)) {
      timeline.cards.push(card);
      timeline.arrivals[card.getCardIndex()] = round;
    }
    timeline.lastDraw = round;
  };

  draw(OPENING_HAND, 0);
  for (const [i, roll] of dice.entries()) {
    const round = i + 1;
    if (drawOf(roll) > 0) draw(drawOf(roll), round);
    else timeline.ones.push(round);
    const discards = findDiscards(timeline, order.length / 4);
    if (!discards) continue;
    const game = Game.fromDeal({ order: [...order], dice: [...dice] });
    let line: RummyMove[] | undefined;
    return {
      rounds: round,
      // The line asks the coach, which takes far longer than finding par, and few callers want it.
      get moves() {
        line ??= lineOf(game, { timeline, discards });
        return line;
      },
    };
  }
  throw new RangeError(
    `dice must last until par, which takes from ${dice.length + 1} up, not ${dice.length}`,
  );
}

/** Cards that can all be discarded in time and leave only melds, if there are any such. */
function findDiscards(timeline: Timeline, ranks: number): Card[] | undefined {
  const { cards, ones, lastDraw } = timeline;
  // Nothing can be melded until a roll has drawn.
  const fewest = lastDraw === 0 ? cards : bestMelds(cards).left;
  if (fewest.length > ones.length) return undefined;
  if (lastDraw === 0) return fewest;

  // A few late cards can be harder to discard than many early ones, so counting is not enough.
  const [split] = sweep<Spent>(suitsByRank(cards, ranks), {
    free: [],
    add(spent, _, left) {
      if (left === undefined) return spent;
      const round = firstFreeOne(timeline, spent, left);
      return round === undefined ? undefined : [...spent, round].sort((a, b) => b - a);
    },
    isNoWorse: (a, b) => a.length <= b.length && a.every((round, i) => round <= (b[i] ?? 0)),
  });
  return (
    split &&
    choicesOf(split).flatMap(({ left }) => (left === undefined ? [] : Card.fromIndex(left)))
  );
}

/** The first unspent 1 after a card arrives. Later 1s are worth saving: more cards can use them. */
function firstFreeOne(
  { ones, arrivals }: Timeline,
  spent: Spent,
  card: number,
): number | undefined {
  const arrival = itemAt(arrivals, card);
  return ones.find((round) => round > arrival && !spent.includes(round));
}

/** Plays a plan out. Melds wait for the last draw, and a 1 follows the coach if par allows. */
function lineOf(game: Game, plan: Plan): RummyMove[] {
  const moves: RummyMove[] = [];
  const play = (move: RummyMove): void => {
    game.apply(move);
    moves.push(move);
  };

  for (let round = 1; round <= plan.timeline.lastDraw; round++) {
    play({ type: "roll" });
    const view = game.view();
    if (view.phase !== "discard") continue;
    const advised = advise(view);
    const planned = plan.discards.find((card) => view.hand.some((held) => held.equals(card)));
    for (const card of new Set([
      "card" in advised ? advised.card : undefined,
      undefined,
      planned,
    ])) {
      const next = planAfterOne(plan, card, view.ranks);
      if (!next) continue;
      plan = next;
      if (card) play({ type: "discard", card });
      break;
    }
  }
  const { melds } = bestMelds(without(plan.timeline.cards, plan.discards));
  for (const cards of melds) play({ type: "meld", cards });
  for (const card of plan.discards) {
    play({ type: "roll" });
    play({ type: "discard", card });
  }
  return moves;
}

/** A plan that is as quick once the next 1 is spent on `card`, or passed up, if there is one. */
function planAfterOne(plan: Plan, card: Card | undefined, ranks: number): Plan | undefined {
  const { cards, ones } = plan.timeline;
  const timeline = {
    ...plan.timeline,
    cards: without(cards, card ? [card] : []),
    ones: ones.slice(1),
  };
  const discards = findDiscards(timeline, ranks);
  return discards && { timeline, discards };
}
