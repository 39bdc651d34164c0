import type { Card } from "../card.ts";

export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const indexes = new Set(removed.map((card) => card.getCardIndex()));
  return cards.filter((card) => !indexes.has(card.getCardIndex()));
}
