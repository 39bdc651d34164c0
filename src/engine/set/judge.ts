import { FEATURES, type Feature, type SetCard } from "./card.ts";

/** Why a full pick does not count. */
export type PickFault = { kind: "two-and-one"; feature: Feature; two: number; one: number };

/** The first feature that is neither all the same nor all different on three cards. */
export function judgeTriple(cards: readonly SetCard[]): PickFault | undefined {
  const [a, b, c] = cards as [SetCard, SetCard, SetCard];
  // Three values from 1 to 3 are all the same or all different just when their sum divides by 3.
  const feature = FEATURES.find((name) => (a[name] + b[name] + c[name]) % 3 !== 0);
  if (!feature) return undefined;
  const [x, y, z] = [a[feature], b[feature], c[feature]];
  return { kind: "two-and-one", feature, two: x === y || x === z ? x : y, one: x ^ y ^ z };
}

export function isSet(cards: readonly SetCard[]): boolean {
  const distinct = new Set(cards.map((card) => card.getCardIndex()));
  return cards.length === 3 && distinct.size === 3 && !judgeTriple(cards);
}
