// A way to see sets is an order in which to try pairs: name a pair's third card, and look for it.

import {
  differences,
  FEATURES,
  type Feature,
  type SetCard,
  type Share,
  shares,
} from "../../engine/index.ts";
import { WAYS, type Way } from "./way-names.ts";

export type Cards = readonly SetCard[];
export type Pair = readonly [SetCard, SetCard];

export interface Layout {
  cards: Cards;
  /** Those of them that came after the last find. */
  dealt: Cards;
}

/** A place that a way says to look. */
export interface Lead {
  way: Way;
  marked: Cards;
  pairs: readonly Pair[];
  /** How the table splits in the feature that was counted, the largest group first. */
  split?: { feature: Feature; groups: readonly Share[] };
}

/** How a way comes to a set. */
export interface Trail {
  lead: Lead;
  /** The leads that it follows first, in vain. */
  before: readonly Lead[];
  /** How many pairs are tried on average, if each lead's are taken in any order. */
  checks: number;
}

/** With no way at all, one set among twelve cards takes 17 checks. */
const FEW_CHECKS = 8;
/** More than a find's worth of new cards is a new table. */
const MOST_DEALT = 3;

const LEADS: Record<Way, (layout: Layout) => Omit<Lead, "way">[]> = {
  third: ({ cards }) =>
    pairsAmong(cards)
      .map((pair) => ({ pair, unlike: differences(pair).length }))
      .sort((a, b) => a.unlike - b.unlike)
      .map(({ pair }) => ({ marked: pair, pairs: [pair] })),
  common: ({ cards }) =>
    splitsOf(cards)
      .map(({ split, groups: [most = []] }) => ({ split, marked: most, pairs: pairsAmong(most) }))
      .sort((a, b) => b.marked.length - a.marked.length),
  rarest: ({ cards }) =>
    acrossSmallest(cards)
      .filter(({ least }) => least.length === 1)
      .map(({ split, least, pairs }) => ({ split, marked: least, pairs })),
  count: ({ cards }) =>
    acrossSmallest(cards).map(({ split, least, middle, pairs }) => ({
      split,
      marked: [...least, ...middle],
      pairs,
    })),
  new: ({ cards, dealt }) => {
    if (dealt.length === 0 || dealt.length > MOST_DEALT) return [];
    const old = cards.filter((card) => !holds(dealt, card));
    const tries = [pairsAmong(dealt), ...dealt.map((card) => pairsAcross([card], old))];
    return tries.map((pairs) => ({ marked: dealt, pairs }));
  },
};

/** Where a way looks, in order. It knows nothing of the sets. */
export function leadsOf(way: Way, layout: Layout): Lead[] {
  return LEADS[way](layout).map((lead) => ({ way, ...lead }));
}

export function trailOf(way: Way, layout: Layout, set: Cards): Trail | undefined {
  const leads = leadsOf(way, layout);
  const lead = leads.find(({ pairs }) => pairs.some((pair) => isIn(pair, set)));
  if (!lead) return undefined;
  const before = leads.slice(0, leads.indexOf(lead));
  const hits = lead.pairs.filter((pair) => isIn(pair, set)).length;
  const wasted = before.flatMap(({ pairs }) => pairs).length;
  return { lead, before, checks: wasted + (lead.pairs.length + 1) / (hits + 1) };
}

/** The lead of the way that comes to a set soonest, if it takes few checks: under half a blind search's. */
export function bestLead(layout: Layout, set: Cards): Lead | undefined {
  const blind = (pairsAmong(layout.cards).length + 1) / 4;
  // In a tie the earlier way wins, so a lone card is "rarest" and not "count".
  return WAYS.flatMap((way) => trailOf(way, layout, set) ?? [])
    .filter(({ checks }) => checks <= Math.min(FEW_CHECKS, blind / 2))
    .sort((a, b) => a.checks - b.checks)[0]?.lead;
}

export function holds(cards: Cards, card: SetCard): boolean {
  return cards.some((other) => other.equals(card));
}

export function isIn(some: Cards, cards: Cards): boolean {
  return some.every((card) => holds(cards, card));
}

export function pairsAmong(cards: Cards): Pair[] {
  return cards.flatMap((card, i) => pairsAcross([card], cards.slice(i + 1)));
}

function pairsAcross(these: Cards, those: Cards): Pair[] {
  return these.flatMap((one) => those.map((other): Pair => [one, other]));
}

/** The cards by value, in each feature that varies on the table. */
function splitsOf(cards: Cards): { split: Lead["split"]; groups: Cards[] }[] {
  return FEATURES.map((feature) => {
    const split = { feature, groups: shares(cards, feature) };
    const groups = split.groups.map(({ value }) => cards.filter((card) => card[feature] === value));
    return { split, groups };
  }).filter(({ groups }) => groups.length > 1);
}

/** A set that differs in a feature has a card of each of its two smallest groups. Fewest pairs first. */
function acrossSmallest(
  cards: Cards,
): (Pick<Lead, "split" | "pairs"> & Record<"least" | "middle", Cards>)[] {
  return splitsOf(cards)
    .flatMap(({ split, groups: [, middle, least] }) =>
      middle && least ? { split, least, middle, pairs: pairsAcross(least, middle) } : [],
    )
    .sort((a, b) => a.pairs.length - b.pairs.length);
}
