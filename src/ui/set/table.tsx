import "./table.css";
import type { CSSProperties, JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import type { SetCard } from "../../engine/index.ts";
import { useCardFocus } from "../controls/use-card-focus.ts";
import { useKeys } from "../controls/use-keys.ts";
import { usePress } from "../controls/use-press.ts";
import { useSize } from "../controls/use-size.ts";
import { useLibrary } from "../library.ts";
import { cardName, set } from "../words/set.ts";
import { SetFace } from "./face.tsx";
import { SLOT_KEYS, slotKeyLabel } from "./keys.ts";
import { type Box, boxOf, layOut, type Size } from "./layout.ts";

type Slots = readonly (SetCard | null)[];

interface TableProps {
  cards: Slots;
  selection: readonly number[];
  /** Cards that shake their heads. A new array shakes them again. */
  refused?: readonly number[];
  /** Whether the first cards are dealt, rather than simply there. */
  fresh?: boolean;
  onTap(card: number): void;
}

/** The cards in their slots. A button is always at rest in its slot; only pictures move. */
export function Table({ cards, selection, refused, fresh, onTap }: TableProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const board = useSize(ref);
  const { letterKeys } = useLibrary().settings.current.value;
  const press = usePress(onTap);
  const before = usePreviousTable(cards, fresh ? [] : cards);
  const shakes = useRef(0);
  const shake = useMemo(() => ++shakes.current, [refused]);
  useCardFocus(ref);
  useKeys(({ code, repeat }) => {
    const card = cards[SLOT_KEYS.indexOf(code)];
    if (card && letterKeys && !repeat) onTap(card.getCardIndex());
  });

  function drawSlot(card: SetCard | null, slot: number, size: Size): JSX.Element {
    const box = boxOf(layOut(cards.length, size), slot);
    if (!card) return <span key={slot} class="empty-slot" style={placed(box)} />;
    const index = card.getCardIndex();
    const oldSlot = before.findIndex((old) => card.equals(old));
    const oldBox = oldSlot < 0 ? undefined : boxOf(layOut(before.length, size), oldSlot);
    const key = letterKeys ? slotKeyLabel(slot) : undefined;
    return (
      <button
        key={slot}
        type="button"
        tabIndex={-1}
        style={placed(box)}
        data-card={index}
        data-key={key}
        aria-label={cardName(card)}
        aria-pressed={selection.includes(index)}
        aria-keyshortcuts={key}
      >
        <SetFace
          key={`${index} ${cards.length} ${refused?.includes(index) && shake}`}
          card={card}
          wide={box.width > box.height}
          {...(refused?.includes(index) ? { motion: "shake" } : arrival(box, oldBox))}
        />
      </button>
    );
  }

  function drawLeaver(card: SetCard | null, slot: number, size: Size): JSX.Element | null {
    if (!card || cards.some((other) => card.equals(other))) return null;
    const box = boxOf(layOut(before.length, size), slot);
    return (
      <span key={card.getCardIndex()} class="leaving" style={placed(box)}>
        <SetFace card={card} wide={box.width > box.height} />
      </span>
    );
  }

  return (
    <div class="table-area" ref={ref} {...press}>
      {board && (
        <div class="table" role="group" aria-label={set.table}>
          {cards.map((card, slot) => drawSlot(card, slot, board))}
        </div>
      )}
      <div class="leavers">
        {board && before.map((card, slot) => drawLeaver(card, slot, board))}
      </div>
    </div>
  );
}

/** The table before its cards last changed. */
function usePreviousTable(cards: Slots, first: Slots): Slots {
  const shown = useRef(first);
  return useMemo(() => {
    const before = shown.current;
    shown.current = cards;
    return before;
  }, [cards.join()]);
}

function placed({ x, y, width, height }: Box): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

function arrival(box: Box, from: Box | undefined): { motion?: "deal" | "move"; from?: string } {
  if (!from) return { motion: "deal" };
  const [dx, dy] = [
    from.x - box.x + (from.width - box.width) / 2,
    from.y - box.y + (from.height - box.height) / 2,
  ];
  if (dx === 0 && dy === 0) return {};
  return {
    motion: "move",
    from: `translate(${dx}px, ${dy}px) scale(${from.width / box.width}, ${from.height / box.height})`,
  };
}
