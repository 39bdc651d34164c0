import "./table.css";
import type { JSX } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { type AnySetCard, itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { SetFace } from "../cards/set-face.tsx";
import { useKeys } from "../kit/use-keys.ts";
import { useSize } from "../kit/use-size.ts";
import { useLibrary } from "../page/context.ts";
import { between, pilesAround, placed } from "../table/boxes.ts";
import { CardButton, type Selection } from "../table/card-button.tsx";
import { pressHandlers } from "../table/press.ts";
import { useCardFocus } from "../table/use-card-focus.ts";
import { cardName } from "../words/set.ts";
import { APART_KEYS, keyLabel, SLOT_KEYS, showsKeys } from "./keys.ts";
import type { Lie } from "./layout.ts";
import { arrival, type Place, placesOf, type Slots } from "./places.ts";
import { usePictures } from "./use-pictures.ts";

/** The last pick of somebody who plays against whoever is tapping. */
export interface RivalPick {
  cards: readonly AnySetCard[];
  /** Whether no pick has been taken since. */
  isLatest: boolean;
}

interface TableProps {
  cards: Slots;
  /** A line of its own before the table. */
  apart?: Slots;
  apartLabel?: string;
  selection: Selection;
  /** Cards that a hint or a review draws the eye to. */
  pointed?: readonly AnySetCard[];
  /** Cards that shake their heads. A new array shakes them again. */
  refused?: readonly number[];
  /** Its pictures linger, marked, while the cards around them stay playable. */
  rival?: RivalPick;
  /** Where cards lie face down, those that are turned up. */
  faceUp?: readonly number[];
  /** How the cards lie, where that is not up to the player. */
  lie?: Lie;
  /** Whether the first cards are dealt, rather than simply there. */
  fresh?: boolean;
  /** Changes with each new question, so that a double tap answers only one. */
  turn?: number;
  onTap(card: number): void;
}

/** The cards in their slots. A button is always at rest in its slot; only pictures move. */
export function Table({
  cards,
  apart = [],
  apartLabel = t("set.lastSet"),
  selection,
  pointed,
  refused,
  rival,
  faceUp,
  lie: fixedLie,
  fresh,
  turn,
  onTap,
}: TableProps): JSX.Element {
  const ref = useRef<HTMLDivElement>(null);
  const board = useSize(ref);
  const settings = useLibrary().settings.current.value;
  const { letterKeys } = settings;
  const lie = fixedLie ?? settings.lie;
  const { pictured, previous, isHeld, isSettling } = usePictures(
    { cards, apart },
    { fresh, lingers: rival?.isLatest },
  );
  const shakes = useRef(0);
  const shake = useMemo(() => ++shakes.current, [refused]);
  // A card that has shaken has arrived, and must not be dealt again when its shake is taken away.
  const shaken = useMemo(() => new Set<number>(), [previous]);
  for (const card of refused ?? []) shaken.add(card);
  const places = board ? placesOf({ cards, apart }, board, lie) : [];
  const pictures = board ? placesOf(pictured, board, lie) : [];
  const before = board ? placesOf(previous, board, lie) : [];
  const piles = useMemo(() => pilesAround(ref.current), [board]);
  const isRivals = (card: AnySetCard): boolean => !!rival?.cards.some((each) => card.equals(each));
  const faceIn = (slot: number): AnySetCard | null | undefined =>
    slot < cards.length ? pictured.cards[slot] : pictured.apart[slot - cards.length];
  /** While the pictures are held, a card that stays in play keeps its button under its picture. */
  const heldPlace = (card: AnySetCard): Place | undefined =>
    isHeld && !isRivals(card) ? placeOf(card, pictures) : undefined;

  /** A tap counts only if it can have been meant for the card that it lands on. */
  function takesTaps({ card, box }: Place): boolean {
    if (!card) return false;
    if (isHeld) return !!heldPlace(card);
    return !isSettling || !arrival(box, placeOf(card, before)?.box, undefined).motion;
  }

  function keyOf(slot: number): string | undefined {
    if (isHeld && !places[slot]?.card?.equals(faceIn(slot))) return undefined;
    return slot < cards.length ? SLOT_KEYS[slot] : APART_KEYS[slot - cards.length];
  }

  function tap(slot: number): void {
    const place = places[slot];
    if (place?.card && takesTaps(place)) onTap(place.card.getCardIndex());
  }

  const press = pressHandlers(tap);
  useCardFocus(ref);
  useKeys(({ code, repeat }) => {
    if (letterKeys && !repeat) tap(places.findIndex((_, slot) => keyOf(slot) === code));
  });

  const slots = places.map((place, slot) => {
    const { card } = place;
    const id = slot < cards.length ? slot : `apart ${slot - cards.length}`;
    if (!card) return <span key={id} class="empty-slot" style={placed(place.box)} />;
    const { box } = heldPlace(card) ?? place;
    const face = isHeld ? heldPlace(card)?.card : faceIn(slot);
    const index = card.getCardIndex();
    const key = showsKeys(settings) ? keyLabel(keyOf(slot)) : undefined;
    const isPointed = pointed?.some((other) => card.equals(other)) || undefined;
    const isRefused = refused?.includes(index);
    const isDown = faceUp && !faceUp.includes(index);
    return (
      <CardButton
        key={id}
        card={index}
        selection={selection}
        style={placed(box)}
        // By its slot, since its index would tell what a face-down card is.
        data-card={slot}
        data-key={key}
        data-turn={turn}
        data-pointed={isPointed}
        data-taken={!card.equals(face) || undefined}
        aria-disabled={!takesTaps(place) || undefined}
        aria-label={isDown ? t("set.faceDown", { n: slot + 1 }) : cardName(card)}
        aria-description={isPointed && t("table.pointed")}
        aria-keyshortcuts={key}
      >
        {/* A new key makes a new picture, which starts its animation afresh. */}
        {face && (
          <SetFace
            key={`${face.getCardIndex()} ${pictured.cards.length} ${isRefused && shake}`}
            card={face}
            down={isDown && card.equals(face)}
            wide={box.width > box.height}
            {...(isRefused
              ? { motion: "shake" }
              : !isHeld &&
                !shaken.has(face.getCardIndex()) &&
                arrival(box, placeOf(face, before)?.box, piles.deck))}
          />
        )}
      </CardButton>
    );
  });

  // A picture with no button under it: lingering while the pictures are held, and then leaving.
  const loose = (isHeld ? pictures : before).map(({ card, box }) => {
    if (!card) return null;
    if (isHeld ? !isRivals(card) && placeOf(card, places) : placeOf(card, pictures)) return null;
    const pile = isRivals(card) ? piles.rival : piles.found;
    return (
      <span
        key={card.getCardIndex()}
        class={isHeld ? "lingering" : "leaving"}
        data-rival={isRivals(card) || undefined}
        style={{ ...placed(box), "--to": pile && between(box, pile) }}
      >
        <SetFace card={card} wide={box.width > box.height} />
      </span>
    );
  });

  return (
    <div class="table-area" dir="ltr" ref={ref} {...press}>
      {board && apart.length > 0 && (
        <div class="table apart" role="group" aria-label={apartLabel}>
          <ApartTray
            label={apartLabel}
            places={(isHeld ? pictures : places).slice(-apart.length)}
          />
          {slots.slice(cards.length)}
        </div>
      )}
      {board && (
        <div class="table" role="group" aria-label={t("set.table")}>
          {slots.slice(0, cards.length)}
        </div>
      )}
      <div class="leavers">{loose}</div>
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

function placeOf(card: AnySetCard, places: readonly Place[]): Place | undefined {
  return places.find((place) => card.equals(place.card));
}
