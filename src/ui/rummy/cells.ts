import type { Card, GameView } from "../../engine/index.ts";
import { aloneIn } from "../../play/rummy/alone.ts";

/** "under" has gone under the deck, and "coming" is on show in Foresight. */
export type CellState =
  "gap" | "under" | "coming" | "offer" | "inHand" | "drawn" | "melded" | "discarded";

/** The home of one card in the hand's grid. */
export interface Cell {
  index: number;
  state: CellState;
  isAlone: boolean;
  isPointed: boolean;
  /** The round in which a card to come is offered. */
  round: number | undefined;
}

/** The offers of the rounds to come, by round from 1. */
export type Coming = readonly { offer: readonly Card[] }[];

/** Gives the cell of any card, by its index. */
export function cellsOf(
  view: GameView,
  pointed: readonly Card[],
  coming: Coming,
): (index: number) => Cell {
  const states: CellState[] = [];
  const rounds: number[] = [];
  const indexesOf = (cards: readonly Card[]): number[] => cards.map((card) => card.getCardIndex());
  const mark = (cards: readonly Card[], state: CellState): void => {
    for (const index of indexesOf(cards)) states[index] = state;
  };
  // Each overrides the one before.
  mark(view.under, "under");
  coming.slice(view.round).forEach(({ offer }, i) => {
    mark(offer, "coming");
    for (const index of indexesOf(offer)) rounds[index] = view.round + i + 1;
  });
  mark(view.offer, "offer");
  mark(view.hand, "inHand");
  mark(view.drawn, "drawn");
  mark(view.gone, "discarded");
  mark(view.melds.flat(), "melded");
  const [alone, pointedAt] = [new Set(indexesOf(aloneIn(view.hand))), indexesOf(pointed)];
  return (index) => ({
    index,
    state: states[index] ?? "gap",
    isAlone: alone.has(index),
    isPointed: pointedAt.includes(index),
    round: rounds[index],
  });
}

export function isInHand({ state }: Cell): boolean {
  return state === "inHand" || state === "drawn";
}
