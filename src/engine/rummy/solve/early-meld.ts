import type { Card } from "../rules/card.ts";
import type { RummyView } from "../rules/view.ts";
import { bestMelds } from "./best-melds.ts";
import type { EarlyMeld } from "./moment.ts";
import { without } from "./piles.ts";
import { canGrow, positionOf } from "./position.ts";

/** What laying these cards gave up. */
export function harmOfLaying(view: RummyView, laid: readonly Card[]): EarlyMeld {
  const leftOf = (hand: readonly Card[]): number => bestMelds(hand).left.length;
  const position = positionOf(view);
  return {
    unmelded: leftOf(without(view.hand, laid)) - leftOf(view.hand),
    couldGrow: laid.some((card) => canGrow(position, card)),
  };
}
