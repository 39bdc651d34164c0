import type { AnySetCard, Feature } from "../cards/card.ts";
import { type PickFault, type Share, sharesOf } from "../cards/rule.ts";
import { QUAD_FEATURES, quadCards } from "../cards/wide-cards.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

/** Four cards in which each feature is all the same, all different, or two and two. */
export const Quad: SetMode = {
  ...Classic,
  name: "quad",
  tableSize: 9,
  pickSize: 4,
  pickName: "quad",
  features: QUAD_FEATURES,
  deal(table) {
    table.changeDeck(quadCards());
    Classic.deal(table);
  },
  judge(cards) {
    const feature = QUAD_FEATURES.find((each) => !isEven(cards, each));
    return feature && faultIn(cards, feature);
  },
};

/** The XOR of four values from 0 to 3 is 0 just when they are all the same, all different, or two and two. */
function isEven(cards: readonly AnySetCard[], feature: Feature): boolean {
  return cards.reduce((bits, card) => bits ^ (card[feature] - 1), 0) === 0;
}

function faultIn(cards: readonly AnySetCard[], feature: Feature): PickFault {
  const shares = sharesOf(cards, feature);
  const [most, odd] = shares as [Share, Share];
  return shares.length === 2
    ? { kind: "three-and-one", feature, most: most.value, odd: odd.value }
    : { kind: "uneven", feature, shares };
}
