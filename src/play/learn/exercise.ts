import { itemAt, thirdCard } from "../../engine/index.ts";
import { type Cards, holds, isIn, type Layout, type Lead, type Pair, pairsAmong } from "./ways.ts";

/** What the player is shown of the way to a set. */
export interface Aid {
  /** The new cards have yet to come, and the old ones hold no set. */
  isUndealt?: boolean;
  lead?: Lead;
  /** Two cards that are chosen for the player, with a picture of their third. */
  pair?: Pair;
  /** Whether that card is pointed out on the table. */
  isAnswered?: boolean;
}

/** A table on which to find a set, with its aids in the order that they are given. */
export interface Exercise extends Layout {
  aids: readonly Aid[];
  /** Whether the aids are a demonstration to step through, and not hints. */
  isShown: boolean;
}

/** From no help to the answer. */
export function hintsFor(set: Cards, lead: Lead | undefined): Aid[] {
  const pair = lead?.pairs.find((each) => isIn(each, set)) ?? itemAt(pairsAmong(set), 0);
  return [{}, ...(lead ? [{ lead }] : []), { pair }, { pair, isAnswered: true }];
}

export function setsIn(cards: Cards): Cards[] {
  return pairsAmong(cards).flatMap(([a, b]) => {
    const third = thirdCard(a, b);
    return holds(cards.slice(cards.indexOf(b) + 1), third) ? [[a, b, third]] : [];
  });
}
