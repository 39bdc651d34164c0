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
