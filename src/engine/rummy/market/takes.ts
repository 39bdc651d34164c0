import type { Card } from "../rules/card.ts";

/** Every way to take so many of the cards, those with the earliest cards first. */
export function takesOf(offer: readonly Card[], count: number): Card[][] {
  if (count === 0) return [[]];
  return offer
    .slice(0, offer.length - count + 1)
    .flatMap((card, i) => takesOf(offer.slice(i + 1), count - 1).map((rest) => [card, ...rest]));
}
