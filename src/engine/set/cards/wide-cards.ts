// The decks that go beyond the boxed game's 81 cards.
import { range } from "../../basics/arrays.ts";
import { checkRange } from "../../basics/checks.ts";
import { ALL_FEATURES, AnySetCard, DECK_SIZE, SetCard } from "./card.ts";

const SOLID = 1;
const FIRST_QUAD_INDEX = 324;
const QUAD_DECK_SIZE = 64;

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

/** By index. Cards are immutable, so each is made once, when it is first wanted. */
const made: AnySetCard[] = [];

/** The card with an index, from whichever deck has it. */
export function setCardAt(index: number): AnySetCard {
  checkRange("card index", index, 0, FIRST_QUAD_INDEX + QUAD_DECK_SIZE - 1);
  if (index < DECK_SIZE) return SetCard.fromIndex(index);
  made[index] ??= index < FIRST_QUAD_INDEX ? newMegaCard(index) : newQuadCard(index);
  return made[index];
}

export function megaCards(): AnySetCard[] {
  return range(DECK_SIZE, FIRST_QUAD_INDEX).map(setCardAt);
}

export function quadCards(): AnySetCard[] {
  return range(FIRST_QUAD_INDEX, FIRST_QUAD_INDEX + QUAD_DECK_SIZE).map(setCardAt);
}

function newMegaCard(index: number): MegaCard {
  const { count, shape, color, fill } = SetCard.fromIndex(index % DECK_SIZE);
  return new MegaCard(count, shape, color, fill, Math.floor(index / DECK_SIZE));
}

function newQuadCard(index: number): QuadCard {
  const digit = (place: number): number => (Math.floor((index - FIRST_QUAD_INDEX) / place) % 4) + 1;
  return new QuadCard(digit(16), digit(4), digit(1));
}
