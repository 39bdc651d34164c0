import { cardIndex, FEATURES, type Feature, SetCard } from "./card.ts";

/** Why a full pick does not count. A harmless one is no miss. */
export type PickFault = { harmless?: true } & (
  | { kind: "two-and-one" | "three-and-one"; feature: Feature; most: number; odd: number }
  | { kind: "pairings-clash"; features: Feature[] }
  | { kind: "not-linked"; fromLastSet: number }
  | { kind: "already-found" }
);

/** The rule of Set: the value that makes two others all the same, or all different. */
export function thirdValue(a: number, b: number): number {
  return a === b ? a : 6 - a - b;
}

/** The one card that makes a set with these two. */
export function thirdCard(a: SetCard, b: SetCard): SetCard {
  return SetCard.fromIndex(thirdIndex(a, b));
}

function thirdIndex(a: SetCard, b: SetCard): number {
  return cardIndex(
    thirdValue(a.count, b.count),
    thirdValue(a.shape, b.shape),
    thirdValue(a.color, b.color),
    thirdValue(a.fill, b.fill),
  );
}

/** The first feature that is neither all the same nor all different on three cards. */
export function judgeTriple(cards: readonly SetCard[]): PickFault | undefined {
  const [a, b, c] = cards as [SetCard, SetCard, SetCard];
  for (const feature of FEATURES) {
    const [x, y, z] = [a[feature], b[feature], c[feature]];
    if (thirdValue(x, y) === z) continue;
    return { kind: "two-and-one", feature, most: x === y || x === z ? x : y, odd: x ^ y ^ z };
  }
  return undefined;
}

export function isSet(cards: readonly SetCard[]): boolean {
  const distinct = new Set(cards.map((card) => card.getCardIndex()));
  return cards.length === 3 && distinct.size === 3 && !judgeTriple(cards);
}

/** How many sets some distinct cards hold. Each is counted at its last card. */
export function countSets(cards: readonly SetCard[]): number {
  const pairsNeeding = new Uint8Array(81);
  let sets = 0;
  cards.forEach((card, i) => {
    sets += pairsNeeding[card.getCardIndex()] ?? 0;
    for (let j = 0; j < i; j++) (pairsNeeding[thirdIndex(card, cards[j] as SetCard)] as number)++;
  });
  return sets;
}

/** The features that are not the same on all the cards. They say what kind of set it is. */
export function differences(cards: readonly SetCard[]): Feature[] {
  return FEATURES.filter((feature) => cards.some((card) => card[feature] !== cards[0]?.[feature]));
}
