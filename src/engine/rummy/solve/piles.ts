import type { Card } from "../rules/card.ts";

export function without(cards: readonly Card[], removed: readonly Card[]): Card[] {
  const indexes = new Set(removed.map((card) => card.getCardIndex()));
  return cards.filter((card) => !indexes.has(card.getCardIndex()));
}

export function areSame(some: readonly Card[], others: readonly Card[]): boolean {
  return some.length === others.length && without(some, others).length === 0;
}
