import type { Card } from "../rules/card.ts";
import type { RummyView } from "../rules/view.ts";
import { bestMelds } from "../solve/best-melds.ts";
import {
  ALL_SUITS,
  countSuits,
  hasSuit,
  type SuitSet,
  suitsAt,
  suitsByRank,
} from "../solve/suit-sets.ts";

/** Cards under the deck count as still to come once they are this near the top: two offers or so. */
const WITHIN_REACH = 12;

/** The rounds that one unit of each trait adds. `npm run bench -- market` fits them. */
export const WEIGHTS = {
  base: 0.28,
  left: 0.27,
  manyLeft: -0.17,
  hardness: 0.38,
  hardest: 0.35,
  covered: 0.09,
  fresh: -2.62,
  freshSquared: 3.77,
  freshTimesLeft: 0.19,
  freshRanks: 0.11,
  fitting: -0.63,
  toCome: 2.24,
};

export type Traits = Record<keyof typeof WEIGHTS, number>;

/** The cards that the next offers are drawn from, by rank. */
export function toComeIn({ ranks, hand, gone, offer, under }: Required<RummyView>): SuitSet[] {
  const seen = [...hand, ...gone, ...offer];
  const unseenCount = 4 * ranks - seen.length - under.length;
  const outOfReach = under.slice(Math.max(0, WITHIN_REACH - unseenCount));
  return suitsByRank([...seen, ...outOfReach], ranks).map((suits, rank) =>
    rank > 0 ? ALL_SUITS & ~suits : 0,
  );
}

/** An estimate of the rounds still to play, from just before a roll. */
export function roundsToGo(
  hand: readonly Card[],
  toCome: readonly SuitSet[],
  left = bestMelds(hand).left,
): number {
  if (hand.length === 0) return 0;
  const traits = traitsOf(hand, toCome, left);
  const names = Object.keys(WEIGHTS) as (keyof Traits)[];
  const rounds = names.reduce((total, name) => total + WEIGHTS[name] * traits[name], 0);
  return Math.max(1, rounds);
}

/** What makes a hand quick or slow to go out. `left` are the cards that its best melds leave. */
export function traitsOf(
  hand: readonly Card[],
  toCome: readonly SuitSet[],
  left: readonly Card[],
): Traits {
  const held = suitsByRank(hand, toCome.length - 1);
  const count = { all: 0, fresh: 0, freshRanks: 0, fitting: 0, lone: 0 };
  for (const [rank, coming] of toCome.entries()) {
    const size = countSuits(suitsAt(held, rank));
    count.all += countSuits(coming);
    if (size === 1) count.lone++;
    if (size > 0 || coming === 0) continue;
    count.freshRanks++;
    count.fresh += countSuits(coming);
    count.fitting += countSuits(coming & runsThrough(held, rank));
  }
  // For each card left, the chance that an offer of six has nothing to meld it with.
  const misses = left.map((card) => (1 - outsOf(card, held, toCome) / Math.max(1, count.all)) ** 6);
  const fresh = count.fresh / Math.max(1, count.all);
  return {
    base: 1,
    left: left.length,
    manyLeft: Math.max(0, left.length - 2),
    hardness: misses.reduce((total, miss) => total + miss ** 2, 0),
    hardest: Math.max(0, ...misses) ** 2,
    // Cards alone in their rank that only a run melds.
    covered: count.lone - left.length,
    // The share of the cards to come that would be alone in their rank.
    fresh,
    freshSquared: fresh ** 2,
    freshTimesLeft: fresh * left.length,
    freshRanks: count.freshRanks,
    // The share that would be alone, but could join a run.
    fitting: count.fitting / Math.max(1, count.all),
    toCome: count.all / (4 * (toCome.length - 1)),
  };
}

/** The suits in which a card of this rank would make a run with two that are held. */
function runsThrough(held: readonly SuitSet[], rank: number): SuitSet {
  const near = (gap: number): SuitSet => suitsAt(held, rank + gap);
  return (near(-2) & near(-1)) | (near(-1) & near(1)) | (near(1) & near(2));
}

/** The cards to come that would pair this one, or finish a run with it and a card that can be spared. */
function outsOf(
  { suit, rank }: Card,
  held: readonly SuitSet[],
  toCome: readonly SuitSet[],
): number {
  const isSpare = (gap: number): boolean => {
    const suits = suitsAt(held, rank + gap);
    return hasSuit(suits, suit) && countSuits(suits) !== 2;
  };
  const finishers = [
    [-2, isSpare(-1)],
    [-1, isSpare(-2) || isSpare(1)],
    [1, isSpare(-1) || isSpare(2)],
    [2, isSpare(1)],
  ] as const;
  const forRuns = finishers.filter(
    ([gap, fits]) => fits && hasSuit(suitsAt(toCome, rank + gap), suit),
  );
  return countSuits(suitsAt(toCome, rank)) + forRuns.length;
}
