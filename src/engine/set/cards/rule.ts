// The rule of Set, for the modes' searches. It trusts its arguments; judge.ts checks a caller's.
import { type AnySetCard, cardIndex, type Feature } from "./card.ts";

/** Why a full pick does not count. A `harmless` fault is not counted as a miss. */
export type PickFault = { harmless?: true } & (
  | { kind: "two-and-one" | "three-and-one"; feature: Feature; most: number; odd: number }
  | { kind: "uneven"; feature: Feature; shares: Share[] }
  | { kind: "pairings-clash"; features: Feature[] }
  | { kind: "not-linked"; fromLastSet: number }
  | { kind: "already-found" }
);

/** How many of some cards have one value of a feature. */
export interface Share {
  value: number;
  cards: number;
}

/** The largest share first. */
export function sharesOf(cards: readonly AnySetCard[], feature: Feature): Share[] {
  const shares: Share[] = [];
  for (const { [feature]: value } of cards) {
    const share = shares.find((each) => each.value === value);
    if (share) share.cards++;
    else shares.push({ value, cards: 1 });
  }
  return shares.sort((a, b) => b.cards - a.cards || a.value - b.value);
}

/** The value that makes two others all the same, or all different. */
export function thirdValue(a: number, b: number): number {
  return a === b ? a : 6 - a - b;
}

/** The index of the one card that makes a set with these two. */
export function thirdIndex(a: AnySetCard, b: AnySetCard): number {
  return cardIndex(
    thirdValue(a.count, b.count),
    thirdValue(a.shape, b.shape),
    thirdValue(a.color, b.color),
    thirdValue(a.fill, b.fill),
    thirdValue(a.frame, b.frame),
  );
}

/** Checks `ALL_FEATURES` in order. Searches spend their time here, and a loop would be far slower. */
export function faultOfTriple(cards: readonly AnySetCard[]): PickFault | undefined {
  const [a, b, c] = cards as [AnySetCard, AnySetCard, AnySetCard];
  return (
    faultIn("color", a.color, b.color, c.color) ??
    faultIn("shape", a.shape, b.shape, c.shape) ??
    faultIn("count", a.count, b.count, c.count) ??
    faultIn("fill", a.fill, b.fill, c.fill) ??
    faultIn("frame", a.frame, b.frame, c.frame)
  );
}

function faultIn(feature: Feature, x: number, y: number, z: number): PickFault | undefined {
  if (thirdValue(x, y) === z) return undefined;
  // Two of the values are equal, so they cancel in the XOR and leave the odd one.
  return { kind: "two-and-one", feature, most: x === y || x === z ? x : y, odd: x ^ y ^ z };
}

/** How many sets the cards hold. Each card adds the number of earlier pairs that it completes. */
export function setsAmong(cards: readonly AnySetCard[]): number {
  const pairsNeeding: number[] = [];
  let sets = 0;
  cards.forEach((card, i) => {
    sets += pairsNeeding[card.getCardIndex()] ?? 0;
    for (let j = 0; j < i; j++) {
      const third = thirdIndex(card, cards[j] as AnySetCard);
      pairsNeeding[third] = (pairsNeeding[third] ?? 0) + 1;
    }
  });
  return sets;
}
