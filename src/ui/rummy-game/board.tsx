import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import type { Card } from "../../engine/index.ts";
import type { Refusal } from "../../play/game/match.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { swept } from "../../play/rummy/selection.ts";
import type { Coming } from "../rummy/cells.ts";
import { Hand } from "../rummy/hand.tsx";

interface BoardProps {
  session: RummySession;
  pointed: readonly Card[] | undefined;
  coming: Coming | undefined;
  onRefuse(refusal: Refusal): void;
}

/** The hand of a game in play. Cards leave it at once. New ones come with the screen's next draw. */
export function Board({ session, pointed, coming, onRefuse }: BoardProps): JSX.Element {
  // Reading this count redraws the hand whenever it changes.
  useComputed(() => {
    const { gone, under } = session.state.value.view;
    return `${gone.length} ${under.length}`;
  }).value;

  /** While cards are on offer, a tap on one in hand says what is wanted. */
  function onTap(card: number): void {
    const { phase, hand } = session.state.peek().view;
    if (phase === "take" && hand.some((each) => each.getCardIndex() === card))
      onRefuse("not-on-offer");
    else session.tap(card);
  }

  function onSweep(from: number, to: number, kept: readonly number[]): void {
    const { phase, hand } = session.state.peek().view;
    if (phase === "meld" || phase === "roll") session.select(swept(hand, from, to, kept));
  }

  const { view } = session.state.peek();
  return <Hand selection={session.selection} {...{ view, pointed, coming, onTap, onSweep }} />;
}
