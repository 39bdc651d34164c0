import { itemAt } from "../../basics/checks.ts";
import { type Card, checkCards } from "../rules/card.ts";
import { MIN_KIND } from "../rules/deck.ts";
import { MAX_RANKS } from "../rules/ranks.ts";
import { cardsOf, countSuits, suitsAt, suitsByRank } from "./suit-sets.ts";
import { choicesOf, sweep } from "./sweep.ts";

export interface Melding {
  /** The runs and then the kinds, each lowest first. */
  melds: Card[][];
  left: Card[];
}

/** More than any hand has cards, so that cards in runs only ever break ties. */
const COST_OF_A_CARD_LEFT = 1000;

/**
 * The melds that leave the fewest cards. Kinds are easier to see and to lay, so it uses runs only
 * as far as they are needed. The order of the hand makes no difference.
 */
export function bestMelds(hand: readonly Card[]): Melding {
  checkCards("hand", hand, MAX_RANKS);
  const held = suitsByRank(hand, Math.max(0, ...hand.map((card) => card.rank)));
  // A split that costs more than laying kinds alone can't be the best.
  const kindsOnly = COST_OF_A_CARD_LEFT * held.filter((suits) => countSuits(suits) === 1).length;
  const splits = sweep<number>(held, {
    free: 0,
    add(cost, cardsInRuns, left) {
      const total = cost + cardsInRuns + (left === undefined ? 0 : COST_OF_A_CARD_LEFT);
      return total <= kindsOnly ? total : undefined;
    },
    isNoWorse: (a, b) => a <= b,
  });

  const runs: Card[][] = [];
  const kinds: Card[][] = [];
  const left: Card[] = [];
  for (const { rank, inRuns } of choicesOf(itemAt(splits, 0))) {
    for (const card of cardsOf(inRuns, rank)) {
      const run = runs.findLast((cards) => isJustBelow(cards.at(-1), card));
      if (run) run.push(card);
      else runs.push([card]);
    }
    const rest = cardsOf(suitsAt(held, rank) & ~inRuns, rank);
    if (rest.length >= MIN_KIND) kinds.push(rest);
    else left.push(...rest);
  }
  return { melds: [...runs, ...kinds], left };
}

/** Those of the melds that are runs. */
export function runsAmong(melds: readonly Card[][]): Card[][] {
  return melds.filter(([first, second]) => first?.suit === second?.suit);
}

function isJustBelow(lower: Card | undefined, card: Card): boolean {
  return lower?.suit === card.suit && lower.rank === card.rank - 1;
}
