import type { AnySetCard } from "../../engine/index.ts";
import { type Box, between, type Size } from "../table/boxes.ts";
import { apartBoxOf, boxOf, type Lie, layOut } from "./layout.ts";

export type Slots = readonly (AnySetCard | null)[];

export interface Arrangement {
  cards: Slots;
  apart: Slots;
}

export interface Place {
  card: AnySetCard | null;
  box: Box;
}

/** Where each card lies: those on the table, then those apart. */
export function placesOf({ cards, apart }: Arrangement, board: Size, lie: Lie): Place[] {
  if (cards.length === 0) return [];
  const layout = layOut(cards.length, board, apart.length, lie);
  return [
    ...cards.map((card, slot) => ({ card, box: boxOf(layout, slot) })),
    ...apart.map((card, place) => ({ card, box: apartBoxOf(layout, place, apart.length) })),
  ];
}

/** How a card gets to its box: dealt from the deck if it was not there before, else moved. */
export function arrival(
  box: Box,
  from: Box | undefined,
  deck: Box | undefined,
): { motion?: "deal" | "move"; from?: string } {
  if (!from) return { motion: "deal", from: deck && between(box, deck) };
  return from.x === box.x && from.y === box.y ? {} : { motion: "move", from: between(box, from) };
}
