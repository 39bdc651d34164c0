import "./cards.css";
import type { JSX } from "preact";
import { type AnySetCard, Card } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { cardName as rummyCardName } from "../words/rummy.ts";
import { cardName as setCardName } from "../words/set.ts";
import { RummyFace } from "./rummy-face.tsx";
import { SetFace } from "./set-face.tsx";

type AnyCard = AnySetCard | Card;

/** A few small cards of either game, as a picture. Decorative ones go unannounced. */
export function Cards({
  cards,
  decorative,
}: {
  cards: readonly AnyCard[];
  decorative?: boolean;
}): JSX.Element {
  const names = cards.map((card) =>
    card instanceof Card ? rummyCardName(card) : setCardName(card),
  );
  return (
    <span class="cards" dir="ltr" role="img" aria-label={series(names)} aria-hidden={decorative}>
      {cards.map((card, i) =>
        card instanceof Card ? <RummyFace key={i} card={card} /> : <SetFace key={i} card={card} />,
      )}
    </span>
  );
}

export function Figure({
  cards,
  caption,
}: {
  cards: readonly AnyCard[];
  caption: string;
}): JSX.Element {
  return (
    <figure class="figure">
      <Cards cards={cards} />
      <figcaption>{caption}</figcaption>
    </figure>
  );
}
