import type { JSX, RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Card } from "../../engine/index.ts";
import { RummyFace } from "../cards/rummy-face.tsx";
import { type Box, between, boxIn, pilesAround, placed } from "../table/boxes.ts";

interface FlightsProps {
  hand: RefObject<HTMLElement | null>;
  round: number;
  /** The cards that this round's roll brought. */
  cards: readonly Card[];
}

const NONE: readonly { card: Card; box: Box; deck: Box; nth: number }[] = [];

/** Pictures of new cards on their way from the deck. They lie outside the hand, which would clip them. */
export function Flights({ hand, round, cards }: FlightsProps): JSX.Element {
  const lastRound = useRef(round);
  const [flights, setFlights] = useState(NONE);

  useLayoutEffect(() => {
    const isRoll = round > lastRound.current;
    lastRound.current = round;
    if (!isRoll) return setFlights(NONE);
    const board = hand.current;
    const { deck } = pilesAround(board);
    if (!board || !deck) return setFlights(NONE);
    const landings = cards.flatMap((card, nth) => {
      const box = boxIn(board, board.querySelector(`[data-card="${card.getCardIndex()}"]`));
      return box ? { card, box, deck, nth } : [];
    });
    setFlights(
      landings.filter(({ box }) => box.y < board.clientHeight && box.x < board.clientWidth),
    );
  }, [round]);

  return (
    <div class="flights" dir="ltr" aria-hidden="true">
      {flights.map(({ card, box, deck, nth }) => (
        <span
          key={`${round} ${card}`}
          style={{ ...placed(box), "--from": between(box, deck), "--nth": nth }}
        >
          <RummyFace card={card} />
        </span>
      ))}
    </div>
  );
}
