import { FEATURES, type Feature, type SetCard } from "../card.ts";
import { combinations } from "../combinations.ts";
import { type PickFault, thirdCard, thirdValue } from "../judge.ts";
import type { SetMode } from "../mode.ts";
import { Classic } from "./classic.ts";

type Four = [SetCard, SetCard, SetCard, SetCard];

/** Four cards that split into two pairs which the same fifth card would make into sets. */
export const Ultra: SetMode = {
  ...Classic,
  name: "ultra",
  pickSize: 4,
  shows: "revealed",
  judge: (cards) => (pairing(cards, FEATURES) ? undefined : faultOf(cards)),
  reveal(cards) {
    const [a, b] = pairing(cards, FEATURES) ?? (cards as Four);
    return thirdCard(a, b);
  },
};

/** The cards as two pairs that need the same fifth card in all these features, if they can be. */
function pairing(cards: readonly SetCard[], features: readonly Feature[]): Four | undefined {
  const [a, b, c, d] = cards as Four;
  const splits: Four[] = [
    [a, b, c, d],
    [a, c, b, d],
    [a, d, b, c],
  ];
  return splits.find(([p, q, r, s]) =>
    features.every((f) => thirdValue(p[f], q[f]) === thirdValue(r[f], s[f])),
  );
}

/** The fewest features that no pairing satisfies. One alone fails only as three and one. */
function faultOf(cards: readonly SetCard[]): PickFault {
  const feature = FEATURES.find((each) => !pairing(cards, [each]));
  if (feature) {
    const [low = 0, most = 0, , high = 0] = cards.map((card) => card[feature]).sort();
    return { kind: "three-and-one", feature, most, odd: low === most ? high : low };
  }
  const groups = [...combinations(FEATURES, 2), ...combinations(FEATURES, 3)];
  return {
    kind: "pairings-clash",
    features: groups.find((group) => !pairing(cards, group)) ?? [...FEATURES],
  };
}
