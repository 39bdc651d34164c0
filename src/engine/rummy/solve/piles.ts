import { checkRange } from "../../bounds.ts";
import type { Card } from "../card.ts";

/** Throws unless the cards could all come from one deck of so many ranks. */
export function checkCards(name: string, cards: readonly Card[], ranks: number): void {
  const seen = new Set<number>();
  for (const card of cards) {
    checkRange("rank", card.rank, 1, ranks);
    if (seen.has(card.getCardIndex())) {
      throw new RangeError(`${name} must hold each card at most once, not ${card} twice`);
    }
    seen.add(card.getCardIndex());
  }
}

export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const indexes = new Set(removed.map((card) => card.getCardIndex()));
  return cards.filter((card) => !indexes.has(card.getCardIndex()));
}
