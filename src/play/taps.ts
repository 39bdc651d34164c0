import { Card } from "../engine/index.ts";
import type { Session } from "./session.ts";

/** What a tap on a card does, in either game. */
export function tapCard(session: Session, card: number): void {
  const { save, view } = session.state.peek();
  const { selection } = save;
  if (selection.includes(card)) {
    session.select(selection.filter((other) => other !== card));
  } else if (view.game === "rummy") {
    // Only one card can be discarded, so on a 1 a tap moves the selection.
    session.select(view.phase === "discard" ? [card] : [...selection, card]);
  } else {
    const { pickSize, swaps } = view.mode;
    const cards = selection.length < pickSize ? [...selection, card] : [card];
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

/** The cards in hand along a drag. Thumbs wander, so it keeps to the rank or the suit it set out in. */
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
