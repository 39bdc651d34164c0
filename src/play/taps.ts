import { Card, type RummyView } from "../engine/index.ts";
import type { Session } from "./session.ts";

/** The selection without the card if it was there, and otherwise with it. */
export function toggled(selection: readonly number[], card: number): number[] {
  return selection.includes(card)
    ? selection.filter((other) => other !== card)
    : [...selection, card];
}

/** Only one card can be discarded, so on a 1 a tap moves the selection. */
export function tappedInHand(
  { phase }: RummyView,
  selection: readonly number[],
  card: number,
): number[] {
  return phase === "discard" && !selection.includes(card) ? [card] : toggled(selection, card);
}

/** What a tap on a card does, in either game. */
export function tapCard(session: Session, card: number): void {
  const { save, view } = session.state.peek();
  if (view.game === "rummy") session.select(tappedInHand(view, save.selection, card));
  else {
    const { pickSize, swaps } = view.mode;
    const tapped = toggled(save.selection, card);
    // A wrong pick that was left selected makes way for a fresh one.
    const cards = tapped.length > pickSize ? [card] : tapped;
    if (cards.length < pickSize) session.select(cards);
    else if (session.play({ type: "pick", cards }) === "not-a-pick") {
      if (swaps) session.select(cards);
      else session.play({ type: "miss", cards });
    }
  }
}

/** What a drag across the Rummy hand does. */
export function sweepCards(session: Session, from: number, to: number): void {
  const { view } = session.state.peek();
  if (view.game === "rummy" && view.phase !== "discard") session.select(swept(view.hand, from, to));
}

/** The held cards along a drag. Thumbs wander, so it keeps to the rank or suit it set out in. */
export function swept(hand: readonly Card[], from: number, to: number): number[] {
  const [start, end] = [Card.fromIndex(from), Card.fromIndex(to)];
  const isRun = Math.abs(end.rank - start.rank) > Math.abs(end.suit - start.suit);
  const [along, across] = isRun ? (["rank", "suit"] as const) : (["suit", "rank"] as const);
  const isBetween = (card: Card): boolean =>
    (card[along] - start[along]) * (card[along] - end[along]) <= 0;
  return hand
    .filter((card) => card[across] === start[across] && isBetween(card))
    .map((card) => card.getCardIndex());
}
