import { checkArray, checkRange, refuse } from "../../basics/checks.ts";
import { type Card, checkCards } from "../rules/card.ts";
import { MIN_RUN } from "../rules/deck.ts";
import { MAX_RANKS, MIN_RANKS } from "../rules/ranks.ts";
import type { RummyView } from "../rules/view.ts";
import { ALL_SUITS, hasSuit, type SuitSet, suitsAt, suitsByRank } from "./suit-sets.ts";

/** The plain game's, so without "take". */
const PHASES: readonly string[] = ["roll", "discard", "meld", "over"];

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

export function positionOf(view: RummyView): Position {
  if (typeof view !== "object" || !view) refuse("view", "a RummyView", view);
  const { ranks, hand, gone, phase } = view;
  checkRange("ranks", ranks, MIN_RANKS, MAX_RANKS);
  if (!PHASES.includes(phase)) refuse("phase", `one of ${PHASES.join(", ")}`, phase);
  checkArray("hand", hand);
  checkArray("gone", gone);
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

/** Whether a card still to come could be in one meld with this one. */
export function canGrow({ held, unseen }: Position, { suit, rank }: Card): boolean {
  if (suitsAt(unseen, rank) !== 0) return true;
  const isInPlay = (at: number): boolean => hasSuit(suitsAt(held, at) | suitsAt(unseen, at), suit);
  let [low, high] = [rank, rank];
  while (isInPlay(low - 1)) low--;
  while (isInPlay(high + 1)) high++;
  const stretch = unseen.slice(low, high + 1);
  return stretch.length >= MIN_RUN && stretch.some((suits) => hasSuit(suits, suit));
}
