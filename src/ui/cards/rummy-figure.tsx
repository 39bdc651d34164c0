import "./cards.css";
import type { JSX } from "preact";
import type { Card } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { cardName } from "../words/rummy.ts";
import { RummyFace } from "./rummy-face.tsx";

/** A few small Rummy cards, over a caption. */
export function RummyFigure({
  cards,
  caption,
}: {
  cards: readonly Card[];
  caption: string;
}): JSX.Element {
  return (
    <figure class="figure">
      <span
        class="cards"
        dir="ltr"
        data-faces="upright"
        role="img"
        aria-label={series(cards.map(cardName))}
      >
        {cards.map((card, i) => (
          <RummyFace key={i} card={card} />
        ))}
      </span>
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
