import { checkRange } from "../../bounds.ts";
import { type Card, MAX_RANKS, MIN_RANKS } from "../card.ts";
import type { RummyView } from "../view.ts";
import { checkCards } from "./piles.ts";
import { ALL_SUITS, type SuitSet, suitsAt, suitsByRank } from "./suit-sets.ts";

/** What a player knows of the cards, with no trace of the order they came in. */
export interface Position {
  ranks: number;
  /** By rank. */
  held: readonly SuitSet[];
  /** By rank: the cards of the stock, which are all those neither held nor gone. */
  unseen: readonly SuitSet[];
  handSize: number;
  stockSize: number;
}

export function positionOf({ ranks, hand, gone }: RummyView): Position {
  checkRange("ranks", ranks, MIN_RANKS, MAX_RANKS);
  const seen = [...hand, ...gone];
  checkCards("hand and gone", seen, ranks);
  return {
    ranks,
    held: suitsByRank(hand, ranks),
    unseen: suitsByRank(seen, ranks).map((suits, rank) => (rank > 0 ? ALL_SUITS & ~suits : 0)),
    handSize: hand.length,
    stockSize: 4 * ranks - seen.length,
  };
}

/** The position once these cards of the hand are melded or discarded. */
export function shed(position: Position, cards: readonly Card[]): Position {
  const held = [...position.held];
  for (const { suit, rank } of cards) held[rank] = suitsAt(held, rank) & ~(1 << suit);
  return { ...position, held, handSize: position.handSize - cards.length };
}
