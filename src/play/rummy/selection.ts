import { bestMelds, Card, type GameView, judgeMeld } from "../../engine/index.ts";
import { toggled } from "../game/selection.ts";
import type { RummyScreenMove } from "./moves.ts";

/** A discard and an offer allow only so many cards. Beyond that, a tap deselects the earliest. */
export function tappedInHand(
  { phase, offer, toTake }: GameView,
  selection: readonly number[],
  card: number,
): number[] {
  const tapped = toggled(selection, card);
  if (phase === "take") return tapped.slice(toTake - offer.length);
  return phase === "discard" ? tapped.slice(-1) : tapped;
}

/** The offer without the cards that are selected to be left. */
export function takenWith({ offer }: GameView, selection: readonly number[]): Card[] {
  return offer.filter((card) => !selection.includes(card.getCardIndex()));
}

/** The melds that some cards make, if every one of them is in a meld. */
export function meldsIn(cards: readonly Card[]): Card[][] {
  if (!judgeMeld(cards)) return [[...cards]];
  const { melds, left } = bestMelds([...cards]);
  return left.length === 0 ? melds : [];
}

/** Lays a selection in one move, however many melds it is. */
export function meldMove(selection: readonly number[]): RummyScreenMove {
  const isSeveral = meldsIn(selection.map(Card.fromIndex)).length > 1;
  return { type: isSeveral ? "melds" : "meld", cards: [...selection] };
}

/**
 * The selection with the cards in hand along a drag. Thumbs wander, so a drag keeps to the rank or
 * suit that it began in.
 */
export function swept(
  hand: readonly Card[],
  from: number,
  to: number,
  kept: readonly number[] = [],
): number[] {
  const [start, end] = [Card.fromIndex(from), Card.fromIndex(to)];
  const isRun = Math.abs(end.rank - start.rank) > Math.abs(end.suit - start.suit);
  const [along, across] = isRun ? (["rank", "suit"] as const) : (["suit", "rank"] as const);
  const isBetween = (card: Card): boolean =>
    (card[along] - start[along]) * (card[along] - end[along]) <= 0;
  const cards = hand
    .filter((card) => card[across] === start[across] && isBetween(card))
    .map((card) => card.getCardIndex());
  return [...new Set([...kept, ...cards])];
}
