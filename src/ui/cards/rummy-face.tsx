import "./rummy-face.css";
import type { JSX } from "preact";
import type { Card } from "../../engine/index.ts";
import { Suit } from "./suit.tsx";

export function RummyFace({ card }: { card: Card }): JSX.Element {
  return (
    <span class="rummy-face" dir="ltr" data-suit={card.suit}>
      {card.rank}
      <Suit suit={card.suit} />
    </span>
  );
}
