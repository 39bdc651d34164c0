import "./rummy-face.css";
import type { JSX } from "preact";
import type { Card } from "../../engine/index.ts";
import { Suit } from "./suit.tsx";

/** A playing card, upright or on its side as its box is. It has no size of its own. */
export function RummyFace({ card }: { card: Card }): JSX.Element {
  return (
    <span class="rummy-face" dir="ltr" data-suit={card.suit} data-rank={card.rank}>
      <b>
        {card.rank}
        <Suit suit={card.suit} />
      </b>
      <Suit suit={card.suit} />
    </span>
  );
}

/** A card the size of a word, for a line of text. */
export function RummyChip({ card }: { card: Card }): JSX.Element {
  return (
    <span class="rummy-chip" dir="ltr" data-suit={card.suit}>
      {card.rank}
      <Suit suit={card.suit} />
    </span>
  );
}
