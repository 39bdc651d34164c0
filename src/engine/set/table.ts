import { range } from "../arrays.ts";
import type { SetCard } from "./card.ts";
import { combinations } from "./combinations.ts";
import type { SetDeck } from "./deck.ts";
import type { SetMode } from "./mode.ts";

/** The cards of a game, with the few ways of moving them that modes are built from. */
export class Table {
  readonly slots: (SetCard | null)[] = [];
  /** Cards that lie apart from the table but can be picked. Their slots follow the table's. */
  apart: readonly SetCard[] = [];
  /** The valid picks made so far, oldest first. */
  readonly found: (readonly SetCard[])[] = [];

  constructor(
    readonly deck: SetDeck,
    readonly mode: SetMode,
  ) {}

  inPlay(): (SetCard | null)[] {
    return [...this.slots, ...this.apart];
  }

  cardsIn(slots: readonly number[]): SetCard[] {
    const inPlay = this.inPlay();
    return slots.map((slot) => inPlay[slot]).filter((card) => card != null);
  }

  /** Deals up to `count` cards into new slots. */
  grow(count: number): void {
    this.dealInto(range(this.slots.length, this.slots.length + count));
  }

  /** Deals a card into each slot in turn, while the deck lasts. */
  dealInto(slots: readonly number[]): void {
    for (const slot of slots) if (this.deck.hasNextCard()) this.slots[slot] = this.deck.nextCard();
  }

  empty(slots: readonly number[]): void {
    for (const slot of slots) this.slots[slot] = null;
  }

  emptySlots(): number[] {
    return range(0, this.slots.length).filter((slot) => !this.slots[slot]);
  }

  /** Shrinks an enlarged table: the cards in its last slots move, in order, into the gaps. */
  closeUp(): void {
    const size = Math.max(this.mode.tableSize, this.slots.length - this.emptySlots().length);
    const movers = this.slots.splice(size).filter((card) => card !== null);
    for (const slot of this.emptySlots()) this.slots[slot] = movers.shift() ?? null;
  }

  /** Every valid pick, as slots in rising order. */
  *picks(): Generator<number[]> {
    const inPlay = this.inPlay();
    for (const cards of combinations(
      inPlay.filter((card) => card !== null),
      this.mode.pickSize,
    )) {
      if (!this.mode.judge(cards, this)) yield cards.map((card) => inPlay.indexOf(card));
    }
  }

  hasPick(): boolean {
    return !this.picks().next().done;
  }
}
