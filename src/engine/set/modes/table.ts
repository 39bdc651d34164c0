import { range } from "../../basics/arrays.ts";
import { findCombination } from "../../basics/combinations.ts";
import { type Random, seededRandom } from "../../basics/random.ts";
import type { AnySetCard } from "../cards/card.ts";
import type { SetDeck } from "../cards/deck.ts";
import type { PickFault } from "../cards/rule.ts";

/** What a table needs to know of its mode. */
interface Picking {
  readonly tableSize: number;
  readonly pickSize: number;
  judge(cards: readonly AnySetCard[], table: Table): PickFault | undefined;
}

/** The cards of a game, with the few ways of moving them that modes are built from. */
export class Table<Mode extends Picking = Picking> {
  readonly slots: (AnySetCard | null)[] = [];
  /** Cards that lie apart from the table but can be picked. Their slots follow the table's. */
  apart: readonly AnySetCard[] = [];
  /** The valid picks made so far, oldest first. */
  readonly found: (readonly AnySetCard[])[] = [];

  constructor(
    readonly deck: SetDeck,
    readonly mode: Mode,
  ) {}

  inPlay(): (AnySetCard | null)[] {
    return [...this.slots, ...this.apart];
  }

  cardIn(slot: number): AnySetCard | null {
    const { slots, apart } = this;
    return (slot < slots.length ? slots[slot] : apart[slot - slots.length]) ?? null;
  }

  cardsIn(slots: readonly number[]): AnySetCard[] {
    return slots.map((slot) => this.cardIn(slot)).filter((card) => card !== null);
  }

  /** A `Random` seeded by the order of the deck, so that the same deck always plays out alike. */
  chance(): Random {
    const order = this.deck.peek().map((card) => card.getCardIndex());
    return seededRandom(order.join());
  }

  /** Puts other cards in place of the deck's, and shuffles them. */
  changeDeck(cards: readonly AnySetCard[]): void {
    const random = this.chance();
    this.deck.keepOnly(() => false);
    this.deck.putUnder(cards);
    this.deck.shuffle(random);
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
    if (this.slots.length <= this.mode.tableSize) return;
    const size = Math.max(this.mode.tableSize, this.slots.length - this.emptySlots().length);
    const movers = this.slots.splice(size).filter((card) => card !== null);
    for (const slot of this.emptySlots()) this.slots[slot] = movers.shift() ?? null;
  }

  /** Every valid pick, as slots in rising order. */
  picks(): number[][] {
    const inPlay = this.inPlay();
    const picks: number[][] = [];
    this.someChoice((cards) => {
      if (!this.mode.judge(cards, this)) picks.push(cards.map((card) => inPlay.indexOf(card)));
      return false;
    });
    return picks;
  }

  hasPick(): boolean {
    return this.someChoice((cards) => !this.mode.judge(cards, this));
  }

  /** Tries each choice of `pickSize` cards in play, until one passes. */
  private someChoice(test: (cards: readonly AnySetCard[]) => boolean): boolean {
    const cards = this.inPlay().filter((card) => card !== null);
    return findCombination(cards, this.mode.pickSize, test) !== undefined;
  }
}
