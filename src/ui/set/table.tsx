import "./table.css";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { itemAt, type SetCard } from "../../engine/index.ts";
import { useCardFocus } from "../controls/use-card-focus.ts";
import { useKeys } from "../controls/use-keys.ts";
import { usePress } from "../controls/use-press.ts";
import { useSize } from "../controls/use-size.ts";
import { useLibrary } from "../library.ts";
import { game } from "../words/game.ts";
import { cardName, set } from "../words/set.ts";
import { SetFace } from "./face.tsx";
import { APART_KEYS, keyLabel, SLOT_KEYS } from "./keys.ts";
import { arrival, type Place, placed, placesOf, type Slots } from "./places.ts";
import { usePictures } from "./use-pictures.ts";

interface TableProps {
  cards: Slots;
  /** A line of its own before the table. */
  apart?: Slots;
  apartLabel?: string;
  selection: readonly number[];
  /** Cards that a hint or a review draws the eye to. */
  pointed?: readonly SetCard[];
  /** Cards that shake their heads. A new array shakes them again. */
  refused?: readonly number[];
  /** Whether the first cards are dealt, rather than simply there. */
  fresh?: boolean;
  onTap(card: number): void;
}

/** The cards in their slots. A button is always at rest in its slot; only pictures move. */
export function Table({
  cards,
  apart = [],
  apartLabel = set.lastSet,
  selection,
  pointed,
  refused,
  fresh,
  onTap,
}: TableProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const board = useSize(ref);
  const { letterKeys } = useLibrary().settings.current.value;
  const press = usePress(onTap);
  const { pictured, previous } = usePictures({ cards, apart }, fresh);
  const shakes = useRef(0);
  const shake = useMemo(() => ++shakes.current, [refused]);
  const places = board ? placesOf({ cards, apart }, board) : [];
  const pictures = board ? placesOf(pictured, board) : [];
  const before = board ? placesOf(previous, board) : [];
  const keyOf = (slot: number): string | undefined =>
    slot < cards.length ? SLOT_KEYS[slot] : APART_KEYS[slot - cards.length];

  useCardFocus(ref);
  useKeys(({ code, repeat }) => {
    const card = places.find((_, slot) => keyOf(slot) === code)?.card;
    if (card && letterKeys && !repeat) onTap(card.getCardIndex());
  });

  const slots = places.map(({ card, box }, slot) => {
    const id = slot < cards.length ? slot : `apart ${slot - cards.length}`;
    if (!card) return <span key={id} class="empty-slot" style={placed(box)} />;
    const face = slot < cards.length ? pictured.cards[slot] : pictured.apart[slot - cards.length];
    const index = card.getCardIndex();
    const key = letterKeys ? keyLabel(keyOf(slot)) : undefined;
    const isPointed = pointed?.some((other) => card.equals(other)) || undefined;
    const isRefused = refused?.includes(index);
    return (
      <button
        key={id}
        type="button"
        tabIndex={-1}
        style={placed(box)}
        data-card={index}
        data-key={key}
        data-pointed={isPointed}
        data-taken={!card.equals(face) || undefined}
        aria-label={cardName(card)}
        aria-description={isPointed && game.pointed}
        aria-pressed={selection.includes(index)}
        aria-keyshortcuts={key}
      >
        {/* A new key makes a new picture, which starts its animation afresh. */}
        {face && (
          <SetFace
            key={`${face.getCardIndex()} ${pictured.cards.length} ${isRefused && shake}`}
            card={face}
            wide={box.width > box.height}
            {...(isRefused ? { motion: "shake" } : arrival(box, placeOf(face, before)?.box))}
          />
        )}
      </button>
    );
  });

  return (
    <div class="table-area" ref={ref} {...press}>
      {board && apart.length > 0 && (
        <div class="table apart" role="group" aria-label={apartLabel}>
          <ApartTray label={apartLabel} places={places.slice(cards.length)} />
          {slots.slice(cards.length)}
        </div>
      )}
      {board && (
        <div class="table" role="group" aria-label={set.table}>
          {slots.slice(0, cards.length)}
        </div>
      )}
      <div class="leavers">
        {before.map(
          ({ card, box }) =>
            card &&
            !placeOf(card, pictures) && (
              <span key={card.getCardIndex()} class="leaving" style={placed(box)}>
                <SetFace card={card} wide={box.width > box.height} />
              </span>
            ),
        )}
      </div>
    </div>
  );
}

/** A tray under the cards that lie apart, with its name along the edge that faces the table. */
function ApartTray({ label, places }: { label: string; places: Place[] }): JSX.Element {
  const [first, last] = [itemAt(places, 0).box, itemAt(places, places.length - 1).box];
  const box = {
    ...first,
    width: last.x + last.width - first.x,
    height: last.y + last.height - first.y,
  };
  return (
    <span
      class="tray"
      data-upright={first.x === last.x || undefined}
      style={placed(box)}
      aria-hidden="true"
    >
      <span>{label}</span>
    </span>
  );
}

function placeOf(card: SetCard, places: readonly Place[]): Place | undefined {
  return places.find((place) => card.equals(place.card));
}
