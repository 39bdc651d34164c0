import { signal } from "@preact/signals-core";
import type { Move } from "./events.ts";
import type { Match, Refusal } from "./match.ts";

/** The cards that this player has selected, in the order of the taps. They are no part of the game. */
export class Selection {
  readonly cards = signal<readonly number[]>([]);

  constructor(private readonly check: Match["checkSelection"]) {}

  set(cards: readonly number[]): Refusal | undefined {
    const refusal = this.check(cards);
    if (!refusal) this.cards.value = cards;
    return refusal;
  }

  clear(): void {
    this.cards.value = [];
  }

  /** After somebody else's move it stays, unless that took a card of it or ended this turn. */
  outlast(move: Move): void {
    const cards = this.cards.peek();
    if (move.cards?.some((card) => cards.includes(card)) || this.check(cards)) this.clear();
  }
}

/** The selection without the card if it was there, and otherwise with it. */
export function toggled(selection: readonly number[], card: number): number[] {
  return selection.includes(card)
    ? selection.filter((other) => other !== card)
    : [...selection, card];
}
