import { type AnySetCard, range } from "../../engine/index.ts";
import type { SetView } from "../../play/set/match.ts";
import { apartSpotOf, type Layout, type Spot, spotOf } from "./layout.ts";

export type Cards = readonly (AnySetCard | null)[];

export interface Place {
  card: AnySetCard | null;
  spot: Spot;
}

/** Where each card lies. */
export interface Arrangement {
  layout: Layout;
  /** Those on the table, then those apart. */
  places: readonly Place[];
  /** The same for the same cards in the same order, on any grid. */
  spelling: string;
}

export function arrange(layout: Layout, cards: Cards, apart: Cards): Arrangement {
  const places = [
    ...cards.map((card, n) => ({ card, spot: spotOf(layout, n) })),
    ...apart.map((card, n) => ({ card, spot: apartSpotOf(layout, n, apart.length) })),
  ];
  return { layout, places, spelling: spell(cards, apart) };
}

/** The line apart, whose room is kept while it is still empty. */
export function apartOf({ mode, apart }: SetView): Cards {
  return range(0, mode.apartSize ?? 0).map((place) => apart[place] ?? null);
}

export function placeOf(card: AnySetCard, { places }: Arrangement): Place | undefined {
  return places.find((place) => card.equals(place.card));
}

export function isAmong(card: AnySetCard, cards: readonly AnySetCard[] | undefined): boolean {
  return !!cards?.some((other) => card.equals(other));
}

export function spell(cards: Cards, apart: Cards): string {
  return [...cards, ...apart].map((card) => card?.getCardIndex()).join();
}
