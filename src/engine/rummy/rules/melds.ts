import { firstRepeat } from "../../basics/checks.ts";
import type { Card } from "./card.ts";
import { Deck, MIN_KIND, MIN_RUN } from "./deck.ts";

/** Why some cards are no meld. */
export type MeldFault =
  "card-named-twice" | "too-few-cards" | "run-too-short" | "run-has-gap" | "mixed-ranks-and-suits";

export function judgeMeld(cards: readonly Card[]): MeldFault | undefined {
  const pile = Deck.of(cards);
  if (pile.isKind() || pile.isSeq()) return undefined;
  if (firstRepeat(pile.toArray())) return "card-named-twice";
  if (pile.size() < MIN_KIND) return "too-few-cards";
  if (!pile.isAllOne("suit")) return "mixed-ranks-and-suits";
  return pile.size() < MIN_RUN ? "run-too-short" : "run-has-gap";
}

/** The largest kind of each rank that has one, lowest rank first. */
export function kindsIn(hand: readonly Card[]): Card[][] {
  const byRank: Card[][] = [];
  for (const card of Deck.of(hand)) byRank[card.rank] = [...(byRank[card.rank] ?? []), card];
  return byRank.filter((cards) => Deck.of(cards).isKind());
}

/** Whether any meld at all could be laid from the hand. */
export function hasMeld(hand: readonly Card[]): boolean {
  const bySuit = Deck.of(hand);
  bySuit.sortBySuit();
  const hasRun = bySuit
    .toArray()
    .some((_, i, cards) => Deck.of(cards.slice(i, i + MIN_RUN)).isSeq());
  return hasRun || kindsIn(hand).length > 0;
}
