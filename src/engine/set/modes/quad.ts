import type { AnySetCard, Feature } from "../card.ts";
import type { SetMode } from "../mode.ts";
import { type PickFault, type Share, sharesOf } from "../rule.ts";
import { QUAD_CARDS, QUAD_FEATURES } from "../wide-cards.ts";
import { Classic } from "./classic.ts";

/** Four cards in which each feature is all the same, all different, or two and two. */
export const Quad: SetMode = {
  ...Classic,
  name: "quad",
  tableSize: 9,
  pickSize: 4,
  pickName: "quad",
  features: QUAD_FEATURES,
  deal(table) {
    table.changeDeck(QUAD_CARDS);
    Classic.deal(table);
  },
  judge(cards) {
    const feature = QUAD_FEATURES.find((each) => !isEven(cards, each));
    return feature && faultIn(cards, feature);
  },
};

/** Counted from 0, four values cancel bit by bit in just those three cases. */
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
