import "./cards.css";
import type { JSX } from "preact";
import type { AnySetCard } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { cardName } from "../words/set.ts";
import { SetFace } from "./set-face.tsx";

/** A few small Set cards, as a picture. Decorative ones go unannounced. */
export function Cards({
  cards,
  decorative,
}: {
  cards: readonly AnySetCard[];
  decorative?: boolean;
}): JSX.Element {
  return (
    <span
      class="cards"
      dir="ltr"
      role="img"
      aria-label={series(cards.map(cardName))}
      aria-hidden={decorative}
    >
      {cards.map((card, i) => (
        <SetFace key={i} card={card} />
      ))}
    </span>
  );
}
