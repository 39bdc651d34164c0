import { Check } from "@lucide/icons";
import { computed } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { Card, itemAt } from "../../engine/index.ts";
import { series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { RummyFace } from "../cards/rummy-face.tsx";
import { Suit } from "../cards/suit.tsx";
import { Icon } from "../kit/icon.tsx";
import { CardButton, type Selection } from "../table/card-button.tsx";
import { cardName } from "../words/rummy.ts";
import { type Cell, isInHand } from "./cells.ts";

interface Choices {
  selection: Selection;
  /** The cards that would rescue the lone card that is selected. */
  rescuers: Selection;
}

/** The four cells of one rank. A hand can have 99 of these, and a move changes few. */
export function Rank({ cells, ...choices }: Choices & { cells: readonly Cell[] }): JSX.Element {
  const inHand = cells.filter(isInHand).length;
  const standing = inHand > 1 ? "safe" : "alone";
  return useMemo(
    () => (
      <div class="rank" data-standing={inHand > 0 ? standing : undefined}>
        <small aria-hidden="true">{Card.fromIndex(itemAt(cells, 0).index).rank}</small>
        {cells.map((cell) =>
          isInHand(cell) || cell.state === "offer" ? (
            <CardCell key={cell.index} cell={cell} {...choices} />
          ) : (
            <EmptyCell key={cell.index} cell={cell} {...choices} />
          ),
        )}
        <i>{inHand > 1 && <Icon of={Check} />}</i>
      </div>
    ),
    [choices.selection, choices.rescuers, JSON.stringify(cells)],
  );
}

function CardCell({ cell, selection }: Choices & { cell: Cell }): JSX.Element {
  const { index, state, isAlone, isPointed } = cell;
  const card = Card.fromIndex(index);
  const notes = [state === "drawn" && t("rummy.justDrawn"), isAlone && t("rummy.isAlone")];
  return (
    <CardButton
      class="cell"
      card={index}
      selection={selection}
      data-state={state}
      data-alone={isAlone || undefined}
      data-pointed={isPointed || undefined}
      aria-label={state === "offer" ? t("rummy.onOffer", { card: cardName(card) }) : cardName(card)}
      aria-description={
        isPointed ? t("table.pointed") : series(notes.filter((note) => note !== false)) || undefined
      }
    >
      <RummyFace card={card} />
    </CardButton>
  );
}

function EmptyCell({
  cell: { index, state, isPointed, round },
  rescuers,
}: Choices & { cell: Cell }): JSX.Element {
  const card = Card.fromIndex(index);
  const rescues = useMemo(
    () => computed(() => rescuers.value.includes(index) || undefined),
    [rescuers],
  );
  return (
    <span
      class="cell"
      data-card={index}
      data-state={state}
      data-round={round}
      data-rescues={rescues}
      data-pointed={isPointed || undefined}
      aria-hidden="true"
    >
      {state === "gap" ? <Suit suit={card.suit} /> : <RummyFace card={card} />}
    </span>
  );
}
