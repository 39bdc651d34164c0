import { checkRange } from "../bounds.ts";

/** Most striking first, which is the order in which a wrong pick is explained. */
export const FEATURES = ["color", "shape", "count", "fill"] as const;
export type Feature = (typeof FEATURES)[number];

export function cardIndex(count: number, shape: number, color: number, fill: number): number {
  return 27 * (count - 1) + 9 * (shape - 1) + 3 * (color - 1) + (fill - 1);
}

/** One of the 81 cards. Each feature has a value from 1 to 3. */
export class SetCard {
  static fromIndex(index: number): SetCard {
    checkRange("card index", index, 0, 80);
    const digit = (place: number): number => (Math.floor(index / place) % 3) + 1;
    return new SetCard(digit(27), digit(9), digit(3), digit(1));
  }

  constructor(
    readonly count: number,
    readonly shape: number,
    readonly color: number,
    readonly fill: number,
  ) {
    for (const feature of FEATURES) checkRange(feature, this[feature], 1, 3);
    Object.freeze(this);
  }

  getCount(): number {
    return this.count;
  }

  /** 1 diamond, 2 oval, 3 squiggle. */
  getShape(): number {
    return this.shape;
  }

  /** 1 red, 2 green, 3 purple. */
  getColor(): number {
    return this.color;
  }

  /** 1 solid, 2 striped, 3 open. */
  getFill(): number {
    return this.fill;
  }

  getCardIndex(): number {
    return cardIndex(this.count, this.shape, this.color, this.fill);
  }

  equals(other: unknown): boolean {
    return other instanceof SetCard && other.getCardIndex() === this.getCardIndex();
  }

  hashCode(): number {
    return this.getCardIndex();
  }

  toString(): string {
    return `SetCard {count:${this.count}, shape:${this.shape}, color:${this.color}, fill:${this.fill}}`;
  }
}
