// The decks that go beyond the boxed game's 81 cards.
import { range } from "../arrays.ts";
import { checkRange, itemAt } from "../bounds.ts";
import { ALL_FEATURES, AnySetCard, SET_CARDS } from "./card.ts";

const SOLID = 1;
const FIRST_QUAD_INDEX = 324;

/** One of Mega's 243 cards, with indexes from 81. Each of five features is from 1 to 3. */
export class MegaCard extends AnySetCard {
  constructor(count: number, shape: number, color: number, fill: number, frame: number) {
    checkRange("frame", frame, 1, 3);
    super(count, shape, color, fill, frame);
    for (const feature of ALL_FEATURES) checkRange(feature, this[feature], 1, 3);
  }
}

export const QUAD_FEATURES = ["color", "shape", "count"] as const;

/** One of Quad's 64 solid cards, with indexes from 324. Each of three features is from 1 to 4. */
export class QuadCard extends AnySetCard {
  constructor(count: number, shape: number, color: number) {
    super(count, shape, color, SOLID);
    for (const feature of QUAD_FEATURES) checkRange(feature, this[feature], 1, 4);
  }

  override getCardIndex(): number {
    return FIRST_QUAD_INDEX + 16 * (this.count - 1) + 4 * (this.shape - 1) + (this.color - 1);
  }
}

export const MEGA_CARDS: readonly MegaCard[] = [1, 2, 3].flatMap((frame) =>
  SET_CARDS.map(({ count, shape, color, fill }) => new MegaCard(count, shape, color, fill, frame)),
);

export const QUAD_CARDS: readonly QuadCard[] = range(0, 64).map((place) => {
  const digit = (unit: number): number => (Math.floor(place / unit) % 4) + 1;
  return new QuadCard(digit(16), digit(4), digit(1));
});

const EVERY_CARD = [...SET_CARDS, ...MEGA_CARDS, ...QUAD_CARDS];

/** The card with an index, from whichever deck has it. */
export function setCardAt(index: number): AnySetCard {
  return itemAt(EVERY_CARD, index, "card index");
}
