import { range } from "../../basics/arrays.ts";
import { checkArray, checkDistinct, checkRange, refuse } from "../../basics/checks.ts";
import { MAX_RANKS } from "./ranks.ts";

export const SUITS = [0, 1, 2, 3] as const;

/** By index. Cards are immutable, so each is made once, when it is first wanted. */
const made: Card[] = [];

/** A Rummy card: a suit from 0 to 3 and a rank from 1 to 99. */
export class Card {
  static readonly DIAMOND = 0;
  static readonly CLUB = 1;
  static readonly HEART = 2;
  static readonly SPADE = 3;

  static fromIndex(index: number): Card {
    checkRange("card index", index, 0, 4 * MAX_RANKS - 1);
    made[index] ??= new Card(index % 4, Math.floor(index / 4) + 1);
    return made[index];
  }

  constructor(
    readonly suit: number,
    readonly rank: number,
  ) {
    checkRange("suit", suit, 0, 3);
    checkRange("rank", rank, 1, MAX_RANKS);
    Object.freeze(this);
  }

  getSuit(): number {
    return this.suit;
  }

  getRank(): number {
    return this.rank;
  }

  /** Its position in an unshuffled deck. */
  getCardIndex(): number {
    return 4 * (this.rank - 1) + this.suit;
  }

  equals(other: unknown): boolean {
    return other instanceof Card && other.suit === this.suit && other.rank === this.rank;
  }

  toString(): string {
    return `{${this.suit},${this.rank}}`;
  }
}

/** All four suits of ranks 1 to `ranks`, in order of index. */
export function cardsUpTo(ranks: number): Card[] {
  return range(0, 4 * ranks).map(Card.fromIndex);
}

export function checkCard(name: string, card: Card): void {
  if (!(card instanceof Card)) refuse(name, "a Card", card);
}

/** Throws unless the cards could all come from one deck of so many ranks. */
export function checkCards(name: string, cards: readonly Card[], ranks: number): void {
  checkArray(name, cards);
  for (const card of cards) {
    checkCard("each of the cards", card);
    checkRange("rank", card.rank, 1, ranks);
  }
  checkDistinct(name, cards);
}
