import { range } from "../arrays.ts";
import { type Random, shuffle, unseededRandom } from "../random.ts";
import { SetCard } from "./card.ts";

/** The 81 cards, dealt from the front. */
export class SetDeck implements Iterable<SetCard> {
  private cards = range(0, 81).map(SetCard.fromIndex);
  private dealt = 0;

  constructor(shuffled = true, random?: Random) {
    if (shuffled) this.shuffle(random);
  }

  /** Permutes the cards not yet dealt. */
  shuffle(random: Random = unseededRandom): void {
    shuffle(this.cards, random, this.dealt);
  }

  hasNextCard(): boolean {
    return this.getCardsLeft() > 0;
  }

  nextCard(): SetCard {
    const card = this.cards[this.dealt];
    if (!card) throw new RangeError("The deck is empty");
    this.dealt++;
    return card;
  }

  getCardsLeft(): number {
    return this.cards.length - this.dealt;
  }

  /** The cards not yet dealt, next first. */
  peek(): SetCard[] {
    return this.cards.slice(this.dealt);
  }

  /** Of the cards not yet dealt, keeps only those that pass the test. */
  keepOnly(test: (card: SetCard) => boolean): void {
    this.cards = this.cards.filter((card, i) => i < this.dealt || test(card));
  }

  /** Makes these cards, which are not yet dealt, the next ones. The others keep their order. */
  bringForward(cards: readonly SetCard[]): void {
    this.keepOnly((card) => !cards.includes(card));
    this.cards.splice(this.dealt, 0, ...cards);
  }

  /** All the cards in order, dealt or not. */
  iterator(): IterableIterator<SetCard> {
    return [...this.cards].values();
  }

  [Symbol.iterator](): IterableIterator<SetCard> {
    return this.iterator();
  }
}
