// What the table shows about cards that are alone in their rank. It never finds a run for the player.
import { Card, judgeMeld, kindsIn, type RummyView, range, SUITS } from "../../engine/index.ts";

export function aloneIn(hand: readonly Card[]): Card[] {
  const paired = new Set(kindsIn(hand).flat());
  return hand.filter((card) => !paired.has(card));
}

/** The cards still to be had that would each put a lone card into a meld. None for any other card. */
export function rescuersOf({ ranks, hand, gone }: RummyView, card: Card): Card[] {
  if (!aloneIn(hand).some((lone) => lone.equals(card))) return [];
  const isIn = (cards: readonly Card[], wanted: Card): boolean =>
    cards.some((each) => each.equals(wanted));
  const near = range(Math.max(1, card.rank - 2), Math.min(ranks, card.rank + 2) + 1)
    .filter((rank) => rank !== card.rank)
    .map((rank) => new Card(card.suit, rank));
  const completesRun = (other: Card): boolean =>
    near.some((third) => isIn(hand, third) && !judgeMeld([card, other, third]));
  return [...SUITS.map((suit) => new Card(suit, card.rank)), ...near.filter(completesRun)].filter(
    (other) => !isIn(hand, other) && !isIn(gone, other),
  );
}

/** The ranks of the lone cards that laying these would take care of, and of those that it would strand. */
export function effectOfLaying(
  hand: readonly Card[],
  laid: readonly Card[],
): { saved: number[]; stranded: number[] } {
  const ranksAlone = (cards: readonly Card[]): number[] =>
    aloneIn(cards)
      .map(({ rank }) => rank)
      .sort((a, b) => a - b);
  const before = ranksAlone(hand);
  const after = ranksAlone(hand.filter((card) => !laid.some((each) => each.equals(card))));
  return {
    saved: before.filter((rank) => !after.includes(rank)),
    stranded: after.filter((rank) => !before.includes(rank)),
  };
}

/** Whether the hand holds a run through this card. */
export function isInRun(hand: readonly Card[], { suit, rank }: Card): boolean {
  const holds = (gap: number): boolean =>
    hand.some((card) => card.suit === suit && card.rank === rank + gap);
  return [-2, -1, 0].some((low) => range(low, low + 3).every(holds));
}
