import "./cards.css";
import type { JSX } from "preact";
import { type Card, SetCard } from "../../engine/index.ts";
import { RummyFace } from "../rummy/face.tsx";
import { SetFace } from "../set/face.tsx";
import { cardName as rummyCardName } from "../words/rummy.ts";
import { cardName as setCardName } from "../words/set.ts";

type AnyCard = SetCard | Card;

/** A few small cards of either game, as a picture. Decorative ones go unannounced. */
export function Cards({
  cards,
  decorative,
}: {
  cards: readonly AnyCard[];
  decorative?: boolean;
}): JSX.Element {
  const names = cards.map((card) =>
    card instanceof SetCard ? setCardName(card) : rummyCardName(card),
  );
  return (
    <span class="cards" role="img" aria-label={names.join(", ")} aria-hidden={decorative}>
      {cards.map((card, i) =>
        card instanceof SetCard ? (
          <SetFace key={i} card={card} />
        ) : (
          <RummyFace key={i} card={card} />
        ),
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
