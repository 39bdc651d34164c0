import { refuse } from "../../basics/checks.ts";
import { checkSetCards, FEATURES, type Feature, type SetCard } from "../cards/card.ts";
import { thirdCard } from "../cards/judge.ts";
import { sharesOf } from "../cards/rule.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

/** Three pairs whose missing cards are a set, or all one card. If one pairing works, all do. */
export const Ghost: SetMode = {
  ...Classic,
  name: "ghost",
  pickSize: 6,
  pickName: "ghost",
  shows: "missing",
  judge(cards) {
    const feature = unevenFeature(cards);
    return feature && { kind: "uneven", feature, shares: sharesOf(cards, feature) };
  },
  missing(cards) {
    checkSetCards(cards);
    if (cards.length !== 6 || unevenFeature(cards)) refuse("cards", "six that make a pick", cards);
    return [0, 2, 4].map((i) => thirdCard(cards[i] as SetCard, cards[i + 1] as SetCard));
  },
};

function unevenFeature(cards: readonly SetCard[]): Feature | undefined {
  return FEATURES.find((feature) => cards.reduce((sum, card) => sum + card[feature], 0) % 3 !== 0);
}
