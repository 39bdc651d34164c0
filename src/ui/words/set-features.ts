// What is said of the features of some cards: how they differ, and why they are no set.

import {
  ALL_FEATURES,
  type AnySetCard,
  differences,
  type Feature,
  type PickFault,
  type Share,
  shares,
} from "../../engine/index.ts";
import { list, series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { SetView } from "../../play/set/match.ts";
import { palette } from "../kit/appearance.ts";
import { ink, pickName } from "./set.ts";

/** The key of the word for what counts on this table: once a chain has begun, not every set does. */
export function soughtName({ mode, apart }: SetView): string {
  return apart.length > 0 ? "chain" : pickName(mode);
}

/** With no colour, the cards' edges stand in for it. */
function shownFeature(feature: Feature): Feature | "edge" {
  return feature === "color" && palette.value === "mono" ? "edge" : feature;
}

export function featureNames(features: readonly Feature[]): string {
  return list(features.map((feature) => t("set.feature", { feature: shownFeature(feature) })));
}

/** As said of `n` cards: "red", "ovals". It is `counted` where a numeral goes with it. */
export function valueName(feature: Feature, value: number, n: number, counted = false): string {
  return t(`set.value.${feature}`, { value: keyOf(feature, value), n, counted });
}

function keyOf(feature: Feature, value: number): string | number {
  return feature === "color" ? ink(value) : value;
}

/** "Every feature differs." */
export function howTheyDiffer(pick: readonly AnySetCard[]): string {
  const features = differences(pick);
  const all = ALL_FEATURES.every((each) => features.includes(each) || !pick[0]?.[each]);
  return t("set.differs", { all, features: featureNames(features) });
}

/** "Colour: all the same", or "Shape: 4 + 1 + 1". */
export function howShared(cards: readonly AnySetCard[], feature: Feature): string {
  const sizes = shares(cards, feature).map((share) => share.cards);
  const how = { 1: "same", [cards.length]: "different" }[sizes.length] ?? "split";
  return t("help.set.feature", { feature: shownFeature(feature), how, split: sizes.join(" + ") });
}

/** "Colour: two red, one green". */
export function faultReason(fault: PickFault): string {
  switch (fault.kind) {
    case "two-and-one":
    case "three-and-one": {
      const most = { value: fault.most, cards: fault.kind === "two-and-one" ? 2 : 3 };
      return sharesText(fault.feature, [most, { value: fault.odd, cards: 1 }]);
    }
    case "uneven":
      return sharesText(fault.feature, fault.shares);
    case "pairings-clash":
      return t("set.fault.clash", { features: featureNames(fault.features) });
    case "not-linked":
      return t("set.fault.notLinked", { n: fault.fromLastSet });
    case "already-found":
      return t("set.fault.known");
  }
}

function sharesText(feature: Feature, parts: readonly Share[]): string {
  const counts = parts.map(({ value, cards: n }) => {
    const name = valueName(feature, value, n, true);
    return t("set.fault.share", { n, name, feature, value: keyOf(feature, value) });
  });
  return t("set.fault.shares", { feature: shownFeature(feature), shares: series(counts) });
}
