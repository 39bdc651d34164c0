import "./table.css";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { SetCard } from "../../engine/index.ts";
import { useSize } from "../controls/use-size.ts";
import { cardName, set } from "../words/set.ts";
import { SetFace } from "./face.tsx";
import { layOut } from "./layout.ts";

interface TableProps {
  cards: readonly (SetCard | null)[];
  selection: readonly number[];
  onTap(card: number): void;
}

/** The cards in their slots. A button is always at rest in its slot; only pictures move. */
export function Table({ cards, selection, onTap }: TableProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const size = useSize(ref);
  const layout = size && layOut(cards.length, size);
  return (
    <div class="table-area" ref={ref}>
      {layout && (
        <div
          class="table"
          role="group"
          aria-label={set.table}
          style={{
            gridTemplate: `repeat(${layout.rows}, ${layout.cell.height}px) / repeat(${layout.columns}, ${layout.cell.width}px)`,
            gridAutoFlow: layout.byColumn ? "column" : "row",
          }}
        >
          {cards.map((card, slot) =>
            card ? (
              <button
                key={slot}
                type="button"
                aria-label={cardName(card)}
                aria-pressed={selection.includes(card.getCardIndex())}
                onClick={() => onTap(card.getCardIndex())}
              >
                <SetFace
                  key={card.getCardIndex()}
                  card={card}
                  wide={layout.cell.width > layout.cell.height}
                />
              </button>
            ) : (
              <span key={slot} class="empty-slot" />
            ),
          )}
        </div>
      )}
    </div>
  );
}
