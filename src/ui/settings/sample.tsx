import "../cards/cards.css";
import type { JSX } from "preact";
import type { SetCard } from "../../engine/index.ts";
import type { Ink } from "../../play/storage/inks.ts";
import type { Settings } from "../../play/storage/settings.ts";
import { SetFace } from "../cards/set-face.tsx";
import { darkCards, inkProperties } from "../kit/appearance.ts";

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
