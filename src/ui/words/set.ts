import type { Feature, PickFault, SetCard, SetModeName } from "../../engine/index.ts";
import type { SetView } from "../../play/set-match.ts";
import { darkCards, palette } from "../appearance.ts";
import { count } from "./common.ts";

export const modes: Record<SetModeName, { name: string; line: string }> = {
  classic: { name: "Classic", line: "Clear the whole deck against the clock." },
  twelve: {
    name: "Twelve",
    line: "Always 12 cards. Swap when stuck, and find all the sets you can.",
  },
};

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

/** What the first feature is called in the palette in use. */
export function colorFeature(): string {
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

/** "two are red, one is green". */
export function faultReason({ feature, two, one }: PickFault): string {
  const [pair, odd] = [valueName(feature, two), valueName(feature, one)];
  if (feature === "count") return `two have ${pair}, one has ${odd}`;
  if (feature === "shape") return `two are ${pair}s, one is ${odd === "oval" ? "an" : "a"} ${odd}`;
  return `two are ${pair}, one is ${odd}`;
}

export const set = {
  table: "Table",
  sets: (n: number): string => (n === 1 ? "set" : "sets"),
  mode: "mode",
  swap: "Swap",
  pause: "Pause",
  resume: "Resume",
  paused: "Paused",
  pausedStatus: "The clock is stopped and the cards are hidden.",
  newCards: (cards: readonly SetCard[]): string => `New: ${cards.map(cardName).join(", ")}.`,
  over: "The game is over.",
};

/** What just happened, or else what to do. */
export function setStatus({ mode, table, last, fault, hasPick, canSwap }: SetView): string {
  const stuck = !hasPick && canSwap;
  if (fault && stuck) return `Not a set: ${faultReason(fault)}. There is no set here, so swap.`;
  if (fault) return `Not a set: ${faultReason(fault)}`;
  if (last?.type === "miss" && last.fault) return `Not a set: ${faultReason(last.fault)}`;
  if (stuck) return "There is no set here. Select up to three cards, and swap them.";
  if (last?.type === "swap") return `Swapped ${count(last.dealt.length, "card")}.`;

  const grew = table.length > mode.tableSize && (!last || last.dealt.length > 0);
  if (last) return grew ? "Set! No other was left, so more cards were dealt." : "Set!";
  return grew
    ? "The first cards held no set, so more were dealt."
    : "Find three cards that make a set.";
}
