import {
  checkRange,
  checkType,
  firstRepeat,
  isIterable,
  itemAt,
  refuse,
} from "../../basics/checks.ts";
import { type Random, shuffle, unseededRandom } from "../../basics/random.ts";
import { type Card, cardsUpTo, checkCard } from "./card.ts";
import { MAX_RANKS } from "./ranks.ts";

export const MIN_KIND = 2;
export const MIN_RUN = 3;

/** Any pile of cards: the stock, the hand or a meld. Its top is its last card. */
export class Deck implements Iterable<Card> {
  static of(cards: Iterable<Card>): Deck {
    if (!isIterable(cards)) refuse("cards", "an array or other iterable", cards);
    const deck = new Deck();
    deck.cards = [...cards];
    for (const card of deck.cards) checkCard("each of the cards", card);
    return deck;
  }

  private cards: Card[] = [];

  /** Empty, or with all four suits of ranks 1 to `ranks`. */
  constructor(ranks?: number) {
    if (ranks === undefined) return;
    checkRange("ranks", ranks, 1, MAX_RANKS);
    this.cards = cardsUpTo(ranks);
  }

  size(): number {
    return this.cards.length;
  }

  hasCards(): boolean {
    return this.size() > 0;
  }

  get(position: number): Card {
    return itemAt(this.cards, position);
  }

  contains(card: Card): boolean {
    return this.positionOf(card) >= 0;
  }

  containsAll(other: Deck): boolean {
    checkDeck(other);
    return other.cards.every((card) => this.contains(card));
  }

  add(card: Card): void {
    checkCard("card", card);
    this.cards.push(card);
  }

  /** Appends the other pile, and empties it. */
  addAll(other: Deck): void {
    checkDeck(other);
    this.cards.push(...other.cards.splice(0));
  }

  removeFirst(): Card {
    return this.cards.shift() ?? refuseEmpty();
  }

  removeLast(): Card {
    return this.cards.pop() ?? refuseEmpty();
  }

  /** Removes the first equal card, and says whether there was one. */
  remove(card: Card): boolean {
    const position = this.positionOf(card);
    if (position >= 0) this.cards.splice(position, 1);
    return position >= 0;
  }

  /** Removes every card that is in the other pile, which stays as it is. */
  removeAll(other: Deck): void {
    checkDeck(other);
    this.cards = this.cards.filter((card) => !other.contains(card));
  }

  shuffle(random: Random = unseededRandom): void {
    shuffle(this.cards, random);
  }

  /** Takes up to `count` cards off the top, the top card first. */
  deal(count: number): Deck {
    checkRange("count", count, 0);
    return Deck.of(this.cards.splice(Math.max(0, this.size() - count)).reverse());
  }

  /** Two or more cards of one rank. */
  isKind(): boolean {
    return this.size() >= MIN_KIND && this.isAllOne("rank") && !firstRepeat(this.cards);
  }

  /** Three or more cards of one suit with consecutive ranks, in any order. */
  isSeq(): boolean {
    if (this.size() < MIN_RUN || !this.isAllOne("suit") || firstRepeat(this.cards)) return false;
    const ranks = this.cards.map((card) => card.rank);
    return Math.max(...ranks) - Math.min(...ranks) === this.size() - 1;
  }

  isAllOne(attribute: "suit" | "rank"): boolean {
    if (attribute !== "suit" && attribute !== "rank")
      refuse("attribute", '"suit" or "rank"', attribute);
    const value = this.cards[0]?.[attribute];
    return this.hasCards() && this.cards.every((card) => card[attribute] === value);
  }

  sortBySuit(): void {
    this.cards.sort((a, b) => a.suit - b.suit || a.rank - b.rank);
  }

  sortByRank(): void {
    this.cards.sort((a, b) => a.rank - b.rank || a.suit - b.suit);
  }

  /** Writes the pile sorted by suit, then sorted by rank, and leaves it so. */
  print(write: (line: string) => void = console.log): void {
    checkType("write", write, "function");
    this.sortBySuit();
    write(this.toString());
    this.sortByRank();
    write(this.toString());
  }

  /** A copy of the cards, the top one last. Far quicker than spreading the pile. */
  toArray(): Card[] {
    return [...this.cards];
  }

  toString(): string {
    return `Deck [${this.cards.join(",")}]`;
  }

  [Symbol.iterator](): IterableIterator<Card> {
    return this.cards.values();
  }

  private positionOf(card: Card): number {
    checkCard("card", card);
    return this.cards.findIndex((own) => own.equals(card));
  }
}

function checkDeck(other: Deck): void {
  if (!(other instanceof Deck)) refuse("other", "a Deck", other);
}

function refuseEmpty(): never {
  throw new RangeError("The deck is empty");
}
