import { checkDistinct, firstRepeat, refuse } from "../../basics/checks.ts";
import {
  ALL_FEATURES,
  type AnySetCard,
  checkAnySetCards,
  checkSetCard,
  checkSetCards,
  type Feature,
  SetCard,
} from "./card.ts";
import {
  faultOfTriple,
  type PickFault,
  type Share,
  setsAmong,
  sharesOf,
  thirdIndex,
} from "./rule.ts";

/** The one card that makes a set with these two. */
export function thirdCard(a: SetCard, b: SetCard): SetCard {
  checkSetCard("a", a);
  checkSetCard("b", b);
  return SetCard.fromIndex(thirdIndex(a, b));
}

/** The first feature that is neither all the same nor all different on three cards. */
export function judgeTriple(cards: readonly SetCard[]): PickFault | undefined {
  checkSetCards(cards);
  if (cards.length !== 3) refuse("cards", "an array of 3", cards);
  return faultOfTriple(cards);
}

export function isSet(cards: readonly SetCard[]): boolean {
  checkSetCards(cards);
  return cards.length === 3 && !faultOfTriple(cards) && !firstRepeat(cards);
}

/** How many sets some distinct cards hold. */
export function countSets(cards: readonly SetCard[]): number {
  checkSetCards(cards);
  checkDistinct("cards", cards);
  return setsAmong(cards);
}

/** The features that are not the same on all the cards. They say what kind of set it is. */
export function differences(cards: readonly AnySetCard[]): Feature[] {
  checkAnySetCards(cards);
  return ALL_FEATURES.filter((each) => cards.some((card) => card[each] !== cards[0]?.[each]));
}

/** How the values of a feature are shared among some cards, the commonest first. */
export function shares(cards: readonly AnySetCard[], feature: Feature): Share[] {
  checkAnySetCards(cards);
  if (!ALL_FEATURES.includes(feature)) refuse("feature", `one of ${ALL_FEATURES}`, feature);
  return sharesOf(cards, feature);
}
