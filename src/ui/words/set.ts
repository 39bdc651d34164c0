import type { Feature, PickFault, SetCard } from "../../engine/index.ts";
import { darkCards, palette } from "../appearance.ts";
import { count, list } from "./common.ts";

const VALUES: Record<Exclude<Feature, "color">, readonly string[]> = {
  shape: ["diamond", "oval", "squiggle"],
  fill: ["solid", "striped", "open"],
  count: ["one symbol", "two symbols", "three symbols"],
};

function colorNames(): readonly string[] {
  if (palette.value === "mono") return ["plain", "dotted", "barred"];
  if (palette.value === "safe") return ["orange", "blue", darkCards.value ? "white" : "black"];
  return ["red", "green", "purple"];
}

/** What a feature is called in the palette in use. */
export function featureName(feature: Feature): string {
  if (feature !== "color") return feature;
  return palette.value === "mono" ? "edge" : "colour";
}

export function valueName(feature: Feature, value: number): string {
  return (feature === "color" ? colorNames() : VALUES[feature])[value - 1] ?? "";
}

/** "3 green striped ovals". */
export function cardName(card: SetCard): string {
  const look = (["color", "fill", "shape"] as const).map((feature) =>
    valueName(feature, card[feature]),
  );
  return count(card.count, look.join(" "));
}

/** "are red", "is an oval", "have two symbols". */
function predicate(feature: Feature, value: number, plural: boolean): string {
  const name = valueName(feature, value);
  if (feature === "count") return `${plural ? "have" : "has"} ${name}`;
  if (feature !== "shape") return `${plural ? "are" : "is"} ${name}`;
  return plural ? `are ${name}s` : `is ${name === "oval" ? "an" : "a"} ${name}`;
}

/** "two are red, one is green". */
export function faultReason(fault: PickFault): string {
  switch (fault.kind) {
    case "two-and-one":
    case "three-and-one": {
      const many = fault.kind === "two-and-one" ? "two" : "three";
      const most = predicate(fault.feature, fault.most, true);
      return `${many} ${most}, one ${predicate(fault.feature, fault.odd, false)}`;
    }
    case "pairings-clash":
      return `no pairing works for ${list(fault.features.map(featureName))} at once`;
    case "not-linked":
      return `use one card of the last set, not ${["none", "one", "two", "three"][fault.fromLastSet]}`;
    case "already-found":
      return "You have found that set already.";
  }
}

export const set = {
  table: "Table",
  lastSet: "Last set",
  toFind: "to find",
  sets: (n: number): string => (n === 1 ? "set" : "sets"),
  mode: "mode",
  swap: "Swap",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  pausedStatus: "The clock is stopped and the cards are hidden.",
  newCards: (cards: readonly SetCard[]): string => `New: ${cards.map(cardName).join(", ")}.`,
};
