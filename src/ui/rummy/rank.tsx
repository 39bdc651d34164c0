import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Card, type GameView } from "../../engine/index.ts";
import { game } from "../words/game.ts";
import { cardName, rummy } from "../words/rummy.ts";
import { RummyFace } from "./face.tsx";

type CellState = "gap" | "held" | "drawn" | "melded" | "discarded";

/** The home of one card in the hand's grid. */
export interface Cell {
  index: number;
  state: CellState;
  selected: boolean;
  pointed: boolean;
}

/** By the card's index. A card never seen has no entry. */
export function cellStates({ hand, gone, drawn, melds }: GameView): CellState[] {
  const states: CellState[] = [];
  const mark = (cards: readonly Card[], state: CellState): void => {
    for (const card of cards) states[card.getCardIndex()] = state;
  };
  // Each overrides the one before.
  mark(hand, "held");
  mark(drawn, "drawn");
  mark(gone, "discarded");
  mark(melds.flat(), "melded");
  return states;
}

/** The four cells of one rank. A hand can have 99 of these, and a tap changes one. */
export function Rank({ cells }: { cells: readonly Cell[] }): JSX.Element {
  const looks = cells.flatMap(({ state, selected, pointed }) => [state, selected, pointed]);
  return useMemo(() => <div class="rank">{cells.map(drawCell)}</div>, looks);
}

function drawCell({ index, state, selected, pointed }: Cell): JSX.Element {
  const card = Card.fromIndex(index);
  const shared = {
    class: "cell",
    "data-state": state,
    "data-card": index,
    "data-pointed": pointed || undefined,
  };
  if (state !== "held" && state !== "drawn") {
    return (
      <span key={index} {...shared} aria-hidden="true">
        {state !== "gap" && <RummyFace card={card} />}
      </span>
    );
  }
  const novelty = state === "drawn" ? rummy.justDrawn : undefined;
  return (
    <button
      key={index}
      {...shared}
      type="button"
      tabIndex={-1}
      aria-label={cardName(card)}
      aria-description={pointed ? game.pointed : novelty}
      aria-pressed={selected}
    >
      <RummyFace card={card} />
    </button>
  );
}
