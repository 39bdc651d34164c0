import { checkArray, checkRange, refuse } from "../../basics/checks.ts";

/** Most striking first, which is the order in which a wrong pick is explained. */
export const FEATURES = ["color", "shape", "count", "fill"] as const;
export const ALL_FEATURES = [...FEATURES, "frame"] as const;
export type Feature = (typeof ALL_FEATURES)[number];

/** The cards in the boxed game. */
export const DECK_SIZE = 81;

/** The boxed game's cards have a frame of 0, so their indexes come before Mega's. */
export function cardIndex(
  count: number,
  shape: number,
  color: number,
  fill: number,
  frame: number,
): number {
  return DECK_SIZE * frame + 27 * (count - 1) + 9 * (shape - 1) + 3 * (color - 1) + (fill - 1);
}

/** A card of any deck of Set. No two cards share an index, whatever their decks. */
export abstract class AnySetCard {
  constructor(
    readonly count: number,
    readonly shape: number,
    readonly color: number,
    readonly fill: number,
    /** 1 none, 2 solid, 3 dashed; or 0 in a deck without this feature. */
    readonly frame = 0,
  ) {
    Object.freeze(this);
  }

  getCount(): number {
    return this.count;
  }

  /** 1 diamond, 2 oval, 3 squiggle, 4 hexagon. */
  getShape(): number {
    return this.shape;
  }

  /** 1 red, 2 green, 3 purple, 4 orange. */
  getColor(): number {
    return this.color;
  }

  /** 1 solid, 2 striped, 3 open. */
  getFill(): number {
    return this.fill;
  }

  getCardIndex(): number {
    return cardIndex(this.count, this.shape, this.color, this.fill, this.frame);
  }

  equals(other: unknown): boolean {
    return other instanceof AnySetCard && other.getCardIndex() === this.getCardIndex();
  }

  hashCode(): number {
    return this.getCardIndex();
  }

  toString(): string {
    const { count, shape, color, fill, frame } = this;
    const framed = frame ? `, frame:${frame}` : "";
    return `SetCard {count:${count}, shape:${shape}, color:${color}, fill:${fill}${framed}}`;
  }
}

/** By index. Cards are immutable, so each is made once, when it is first wanted. */
const made: SetCard[] = [];

/** One of the 81 cards. Each feature has a value from 1 to 3. */
export class SetCard extends AnySetCard {
  static fromIndex(index: number): SetCard {
    checkRange("card index", index, 0, DECK_SIZE - 1);
    const digit = (place: number): number => (Math.floor(index / place) % 3) + 1;
    made[index] ??= new SetCard(digit(27), digit(9), digit(3), digit(1));
    return made[index];
  }

  constructor(count: number, shape: number, color: number, fill: number) {
    super(count, shape, color, fill);
    for (const feature of FEATURES) checkRange(feature, this[feature], 1, 3);
  }
}

export function checkSetCard(name: string, card: SetCard): void {
  if (!(card instanceof SetCard)) refuse(name, "a SetCard", card);
}

export function checkSetCards(cards: readonly SetCard[]): void {
  checkArray("cards", cards);
  for (const card of cards) checkSetCard("each of the cards", card);
}

export function checkAnySetCards(cards: readonly AnySetCard[]): void {
  checkArray("cards", cards);
  for (const card of cards)
    if (!(card instanceof AnySetCard)) refuse("each of the cards", "a card of Set", card);
}
