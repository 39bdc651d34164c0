import { Card, SUITS } from "../rules/card.ts";

/** Some of the four suits, a bit for each. */
export type SuitSet = number;

export const ALL_SUITS: SuitSet = 0b1111;

export function hasSuit(suits: SuitSet, suit: number): boolean {
  return ((suits >> suit) & 1) === 1;
}

export function countSuits(suits: SuitSet): number {
  return (suits & 1) + ((suits >> 1) & 1) + ((suits >> 2) & 1) + (suits >> 3);
}

/** The suits that the cards have in each rank, indexed by rank. The cards' order is lost. */
export function suitsByRank(cards: readonly Card[], ranks: number): SuitSet[] {
  const byRank = new Array<SuitSet>(ranks + 1).fill(0);
  for (const { suit, rank } of cards) byRank[rank] = suitsAt(byRank, rank) | (1 << suit);
  return byRank;
}

/** Ranks do not wrap around, so there is nothing beyond either end. */
export function suitsAt(byRank: readonly SuitSet[], rank: number): SuitSet {
  return rank < 1 ? 0 : (byRank[rank] ?? 0);
}

/** `Card.getCardIndex`, for inner loops that have no card at hand. */
export function cardIndex(suit: number, rank: number): number {
  return 4 * (rank - 1) + suit;
}

export function cardsOf(suits: SuitSet, rank: number): Card[] {
  return SUITS.filter((suit) => hasSuit(suits, suit)).map((suit) =>
    Card.fromIndex(cardIndex(suit, rank)),
  );
}
