import "../table/cards.css";
import type { JSX } from "preact";
import type { SetCard } from "../../engine/index.ts";
import type { Ink } from "../../play/inks.ts";
import type { Settings } from "../../play/settings.ts";
import { darkCards, inkProperties } from "../kit/appearance.ts";
import { SetFace } from "../set/face.tsx";

interface SampleProps {
  cards: readonly SetCard[];
  palette: Settings["palette"];
  inks: readonly Ink[];
}

/** Cards as they would look in other inks than those in use. */
export function Sample({ cards, palette, inks }: SampleProps): JSX.Element {
  return (
    <span
      class="cards sample"
      data-palette={palette}
      data-cards={darkCards.value ? "dark" : "light"}
      style={inkProperties(inks)}
    >
      {cards.map((card) => (
        <SetFace key={card.color} card={card} edges={palette === "mono"} />
      ))}
    </span>
  );
}
