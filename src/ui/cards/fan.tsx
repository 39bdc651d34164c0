import "./fan.css";
import type { JSX } from "preact";
import { type AnySetCard, Card } from "../../engine/index.ts";
import { DieFace } from "./die.tsx";
import { SetFace } from "./set-face.tsx";
import { Suit } from "./suit.tsx";

interface FanProps {
  cards: readonly (AnySetCard | Card)[];
  /** A die that lies before them. */
  die?: number;
  /** Whether all but the last of its Set cards show their backs. */
  faceDown?: boolean;
}

/** A few cards spread out as a picture, each as wide as `--fan` says. */
export function Fan({ cards, die, faceDown }: FanProps): JSX.Element {
  return (
    <span class="fan" dir="ltr" style={{ "--cards": cards.length }} aria-hidden="true">
      {cards.map((card, i) => (
        <span key={i} style={{ "--place": i - (cards.length - 1) / 2 }}>
          {card instanceof Card ? (
            <span class="fan-face" data-suit={card.suit}>
              <b>{card.rank}</b>
              <Suit suit={card.suit} />
            </span>
          ) : (
            <SetFace card={card} down={faceDown && i < cards.length - 1} />
          )}
        </span>
      ))}
      {die && <DieFace value={die} />}
    </span>
  );
}
