import { range } from "../../basics/arrays.ts";
import { checkDistinct, checkType, refuse } from "../../basics/checks.ts";
import { type Random, shuffle, unseededRandom } from "../../basics/random.ts";
import { type AnySetCard, checkAnySetCards, DECK_SIZE, SetCard } from "./card.ts";

/** The 81 cards, dealt from the front. A mode may put others in their place. */
export class SetDeck implements Iterable<AnySetCard> {
  private cards: AnySetCard[] = range(0, DECK_SIZE).map(SetCard.fromIndex);
  private dealt = 0;

  constructor(shuffled = true, random: Random = unseededRandom) {
    checkType("shuffled", shuffled, "boolean");
    checkType("random", random, "function");
    if (shuffled) this.shuffle(random);
  }

  /** Permutes the cards not yet dealt. */
  shuffle(random: Random = unseededRandom): void {
    shuffle(this.cards, random, this.dealt);
  }

  hasNextCard(): boolean {
    return this.getCardsLeft() > 0;
  }

  nextCard(): AnySetCard {
    const card = this.cards[this.dealt];
    if (!card) throw new RangeError("The deck is empty");
    this.dealt++;
    return card;
  }

  getCardsLeft(): number {
    return this.cards.length - this.dealt;
  }

  /** The cards not yet dealt, next first. */
  peek(): AnySetCard[] {
    return this.cards.slice(this.dealt);
  }

  /** Of the cards not yet dealt, keeps only those that pass the test. */
  keepOnly(test: (card: AnySetCard) => boolean): void {
    checkType("test", test, "function");
    this.cards = this.cards.filter((card, i) => i < this.dealt || test(card));
  }

  /** Puts cards at the bottom. Any that the deck has, dealt or not, leave their old place. */
  putUnder(cards: readonly AnySetCard[]): void {
    checkAnySetCards(cards);
    checkDistinct("cards", cards);
    const moved = new Set(cards.map((card) => card.getCardIndex()));
    const stays = (card: AnySetCard): boolean => !moved.has(card.getCardIndex());
    this.dealt = this.cards.slice(0, this.dealt).filter(stays).length;
    this.cards = [...this.cards.filter(stays), ...cards];
  }

  /** Makes these cards, which are not yet dealt, the next ones. The others keep their order. */
  bringForward(cards: readonly AnySetCard[]): void {
    checkAnySetCards(cards);
    checkDistinct("cards", cards);
    const undealt = this.peek();
    const next = cards.map(
      (card) =>
        undealt.find((own) => own.equals(card)) ??
        refuse("each of the cards", "still in the deck", card),
    );
    this.keepOnly((card) => !next.includes(card));
    this.cards.splice(this.dealt, 0, ...next);
  }

  /** All the cards in order, dealt or not. */
  iterator(): IterableIterator<AnySetCard> {
    return [...this.cards].values();
  }

  [Symbol.iterator](): IterableIterator<AnySetCard> {
    return this.iterator();
  }
}
