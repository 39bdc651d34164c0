import type { CSSProperties } from "preact";
import type { SetCard } from "../../engine/index.ts";
import { apartBoxOf, type Box, boxOf, layOut, type Size } from "./layout.ts";

export type Slots = readonly (SetCard | null)[];

export interface Arrangement {
  cards: Slots;
  apart: Slots;
}

export interface Place {
  card: SetCard | null;
  box: Box;
}

/** Where each card lies: those on the table, then those apart. */
export function placesOf({ cards, apart }: Arrangement, board: Size): Place[] {
  if (cards.length === 0) return [];
  const layout = layOut(cards.length, board, apart.length);
  return [
    ...cards.map((card, slot) => ({ card, box: boxOf(layout, slot) })),
    ...apart.map((card, place) => ({ card, box: apartBoxOf(layout, place, apart.length) })),
  ];
}

export function placed({ x, y, width, height }: Box): CSSProperties {
  return { left: `${x}px`, top: `${y}px`, width: `${width}px`, height: `${height}px` };
}

/** How a card gets to its box: dealt if it was not there before, else moved from where it lay. */
export function arrival(
  box: Box,
  from: Box | undefined,
): { motion?: "deal" | "move"; from?: string } {
  if (!from) return { motion: "deal" };
  const dx = from.x - box.x + (from.width - box.width) / 2;
  const dy = from.y - box.y + (from.height - box.height) / 2;
  if (dx === 0 && dy === 0) return {};
  const scale = `scale(${from.width / box.width}, ${from.height / box.height})`;
  return { motion: "move", from: `translate(${dx}px, ${dy}px) ${scale}` };
}
