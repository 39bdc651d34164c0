import { refuse } from "../../basics/checks.ts";
import { findCombination } from "../../basics/combinations.ts";
import { checkSetCards, FEATURES, type Feature, type SetCard } from "../cards/card.ts";
import { thirdCard } from "../cards/judge.ts";
import { type PickFault, thirdValue } from "../cards/rule.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

type Four = [SetCard, SetCard, SetCard, SetCard];

/** Four cards that split into two pairs which the same fifth card would make into sets. */
export const Ultra: SetMode = {
  ...Classic,
  name: "ultra",
  pickSize: 4,
  pickName: "ultra",
  shows: "revealed",
  judge: (cards) => (pairing(cards, FEATURES) ? undefined : faultOf(cards)),
  reveal(cards) {
    checkSetCards(cards);
    const pairs = cards.length === 4 ? pairing(cards, FEATURES) : undefined;
    const [a, b] = pairs ?? refuse("cards", "four that make a pick", cards);
    return thirdCard(a, b);
  },
};

/** The cards as two pairs that need the same fifth card in all these features, if they can be. */
function pairing(cards: readonly SetCard[], features: readonly Feature[]): Four | undefined {
  const [a, b, c, d] = cards as Four;
  if (agree(a, b, c, d, features)) return [a, b, c, d];
  if (agree(a, c, b, d, features)) return [a, c, b, d];
  return agree(a, d, b, c, features) ? [a, d, b, c] : undefined;
}

function agree(
  a: SetCard,
  b: SetCard,
  c: SetCard,
  d: SetCard,
  features: readonly Feature[],
): boolean {
  return features.every((f) => thirdValue(a[f], b[f]) === thirdValue(c[f], d[f]));
}

/**
 * Names the fewest features for which no pairing works. A single feature can only fail when three
 * cards share a value and the fourth differs.
 */
function faultOf(cards: readonly SetCard[]): PickFault {
  const feature = FEATURES.find((each) => !pairing(cards, [each]));
  if (feature) {
    const [low = 0, most = 0, , high = 0] = cards.map((card) => card[feature]).sort();
    return { kind: "three-and-one", feature, most, odd: low === most ? high : low };
  }
  const clash = (size: number): Feature[] | undefined =>
    findCombination(FEATURES, size, (group) => !pairing(cards, group));
  return { kind: "pairings-clash", features: clash(2) ?? clash(3) ?? [...FEATURES] };
}
