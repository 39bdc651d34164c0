import "./table.css";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { type AnySetCard, itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { numb } from "../kit/stray-taps.ts";
import { useKeys } from "../kit/use-keys.ts";
import { useLibrary } from "../page/context.ts";
import type { Size } from "../table/boxes.ts";
import { CardButton, type Selection } from "../table/card-button.tsx";
import { pressHandlers } from "../table/press.ts";
import { useCardFocus } from "../table/use-card-focus.ts";
import { cardName } from "../words/set.ts";
import {
  type Arrangement,
  arrange,
  type Cards,
  isAmong,
  type Place,
  placeOf,
  spell,
} from "./arrangement.ts";
import { Grid, onGrid } from "./grid.tsx";
import { APART_KEYS, expectsKeys, keyLabel, showsKeys, tableKey } from "./keys.ts";
import { CORNER, type Lie, layOut } from "./layout.ts";
import { Pictures, type Scene } from "./pictures.tsx";
import { useLayout } from "./use-layout.ts";
import { useLingering } from "./use-lingering.ts";

/** The last pick of somebody who plays against whoever is tapping. */
export interface RivalPick {
  cards: readonly AnySetCard[];
  /** Whether no pick has been taken since. */
  isLatest: boolean;
}

interface TableProps {
  cards: Cards;
  /** A line of its own before the table. */
  apart?: Cards;
  apartLabel?: string;
  selection: Selection;
  /** Cards that a hint or a review draws the eye to. */
  pointed?: readonly AnySetCard[];
  /** Cards that a guide has ruled out. They can be tapped all the same. */
  dimmed?: readonly AnySetCard[];
  /** Cards that shake their heads. A new array shakes them again. */
  refused?: readonly number[];
  /** A valid pick that has yet to leave the table. */
  taken?: readonly number[];
  /** Its pictures linger, marked, while the cards around them stay playable. */
  rival?: RivalPick;
  /** Where cards lie face down, those that are turned up. */
  faceUp?: readonly number[];
  /** How the cards lie, where that is not up to the player. */
  lie?: Lie;
  /** Whether the first cards are dealt, rather than simply there. */
  fresh?: boolean;
  /** Changes with each new question, so that a double tap answers only one. */
  turn?: number | string;
  /** The last full pick, in the order of its taps. A double tap on its last card begins no other. */
  judged?: readonly number[];
  /** Hears the board's size, and gives the size to choose the grid for. */
  gridFor?(board: Size): Size;
  onTap(card: number): void;
}

/** A clear button for each card, over its picture. Buttons change at once, and only pictures move. */
export function Table(props: TableProps): JSX.Element {
  const { cards, apart = [], selection, pointed, rival, faceUp, fresh, turn } = props;
  const area = useRef<HTMLDivElement>(null);
  const settings = useLibrary().settings.current.value;
  const lie = props.lie ?? settings.lie;
  const isForKeys = expectsKeys(settings);
  const { layout, board, refits } = useLayout(
    area,
    (size) => {
      const room = props.gridFor?.(size) ?? size;
      return layOut(Math.max(1, cards.length), room, apart.length, lie, isForKeys);
    },
    [cards.length, apart.length, lie, isForKeys],
  );
  const now = useMemo(() => arrange(layout, cards, apart), [layout, spell(cards, apart)]);
  const lingering = useLingering(now, !!rival?.isLatest);
  const shown = lingering ?? now;

  const rivals = rival?.cards;
  const next = { ...props, arrangement: shown, isLingering: !!lingering, rivals };
  const scene = useSignal<Scene>(next);
  scene.value = next;
  const pictures = useMemo(() => <Pictures {...{ scene, area, board, fresh }} />, [refits]);

  // Fingers that set out while a rival's pick lingered must not land on cards that then moved.
  useLayoutEffect(() => {
    if (!lingering || lingering.places.length === now.places.length) return undefined;
    return () => {
      for (const button of area.current?.querySelectorAll("button") ?? []) numb(button);
    };
  }, [lingering]);

  /** A card's button lies under its picture. One with no picture yet takes no taps. */
  function shownPlace(card: AnySetCard): Place | undefined {
    return lingering && isAmong(card, rivals) ? undefined : placeOf(card, shown);
  }

  function keyOf(n: number): string | undefined {
    if (!now.places[n]?.card?.equals(shown.places[n]?.card)) return undefined;
    return n < cards.length ? tableKey(shown.layout, n) : APART_KEYS[n - cards.length];
  }

  function tap(n: number): void {
    const card = now.places[n]?.card;
    if (card && shownPlace(card)) props.onTap(card.getCardIndex());
  }

  useCardFocus(area);
  useKeys(({ code, repeat }) => {
    if (settings.letterKeys && !repeat) tap(now.places.findIndex((_, n) => keyOf(n) === code));
  });

  const buttons = now.places.map(({ card }, n) => {
    if (!card) return null;
    const place = shownPlace(card);
    return (
      <PlaceButton
        key={n < cards.length ? n : `apart ${n - cards.length}`}
        {...{ card, n, selection, turn }}
        style={onGrid((place ?? shown.places[n])?.spot ?? CORNER)}
        shortcut={showsKeys(settings) ? keyLabel(keyOf(n)) : undefined}
        ended={props.judged?.at(-1) === card.getCardIndex() ? props.judged : undefined}
        isPointed={isAmong(card, pointed)}
        isDown={faceUp?.includes(card.getCardIndex()) === false}
        isDisabled={!place}
      />
    );
  });

  const apartLabel = apart.length > 0 && (props.apartLabel ?? t("set.lastSet"));
  return (
    <div class="table-area" dir="ltr" ref={area} {...pressHandlers(tap)}>
      {apartLabel && <Tray label={apartLabel} arrangement={shown} count={apart.length} />}
      {pictures}
      {apartLabel && (
        <Grid class="table" layout={shown.layout} role="group" aria-label={apartLabel}>
          {buttons.slice(cards.length)}
        </Grid>
      )}
      <Grid class="table" layout={shown.layout} role="group" aria-label={t("set.table")}>
        {buttons.slice(0, cards.length)}
      </Grid>
    </div>
  );
}

interface PlaceButtonProps {
  card: AnySetCard;
  /** Which of the places it is. Its card's index would tell what a face-down card is. */
  n: number;
  selection: Selection;
  turn: TableProps["turn"];
  /** The pick that a tap on this card has just completed. */
  ended: readonly number[] | undefined;
  style: string;
  shortcut: string | undefined;
  isPointed: boolean;
  isDown: boolean;
  isDisabled: boolean;
}

function PlaceButton(props: PlaceButtonProps): JSX.Element {
  const { card, n, selection, style, shortcut, isPointed } = props;
  const turns = useRef(0);
  // It is kept, so that a pick elsewhere changes nothing here.
  const ended = useRef(props.ended);
  ended.current = props.ended ?? ended.current;
  const turn = useMemo(() => ++turns.current, [card.getCardIndex(), props.turn, ended.current]);
  return (
    <CardButton
      card={card.getCardIndex()}
      {...{ selection, style }}
      data-card={n}
      data-key={shortcut}
      data-turn={turn}
      aria-disabled={props.isDisabled || undefined}
      aria-label={props.isDown ? t("set.faceDown", { n: n + 1 }) : cardName(card)}
      aria-description={isPointed ? t("table.pointed") : undefined}
      aria-keyshortcuts={shortcut}
    />
  );
}

interface TrayProps {
  label: string;
  arrangement: Arrangement;
  /** How many places lie apart. */
  count: number;
}

/** Lies under the cards apart, with its name along the edge that faces the table. */
function Tray({ label, arrangement: { layout, places }, count }: TrayProps): JSX.Element {
  const first = itemAt(places, places.length - count);
  return (
    <Grid layout={layout} aria-hidden="true">
      <span
        class="tray"
        data-upright={layout.byColumn || undefined}
        style={`${onGrid(first.spot)};--count:${count}`}
      >
        <span>{label}</span>
      </span>
    </Grid>
  );
}
