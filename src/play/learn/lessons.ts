// A way's lesson is four shuffled tables with one set each: one is shown, one marked, and two left to the player.

import {
  countSets,
  differences,
  itemAt,
  type Random,
  SetCard,
  seededRandom,
} from "../../engine/index.ts";
import { type Aid, type Exercise, hintsFor, setsIn } from "./exercise.ts";
import type { Practice } from "./practice.ts";
import { WAYS, type Way } from "./way-names.ts";
import { type Cards, isIn, type Layout, leadsOf, type Trail, trailOf } from "./ways.ts";

type Help = "shown" | "marked" | "alone";

const HELP: readonly Help[] = ["shown", "marked", "alone", "alone"];
const TABLE_SIZE = 12;
/** How many pairs that fail a demonstration shows. */
const MOST_FAILURES = 2;

interface Candidate extends Trail {
  layout: Layout;
  set: Cards;
  help: Help;
}

/** Whether a table shows its way plainly. */
const SUITS: Record<Way, (candidate: Candidate) => boolean> = {
  third: ({ set, help, checks }) =>
    help === "alone" ? checks <= 4 : differences(set).length === (help === "shown" ? 2 : 3),
  common: (candidate) => isPlainlyFirst(candidate) && candidate.lead.marked.length <= 7,
  rarest: ({ layout }) => leadsOf("rarest", layout).length === 1,
  count: (candidate) =>
    isPlainlyFirst(candidate) &&
    candidate.lead.pairs.length <= 8 &&
    leadsOf("rarest", candidate.layout).length === 0,
  new: ({ before, help }) => help !== "shown" || before.length === 0,
};

export function lessonOf(way: Way, seed: string): Exercise[] {
  const random = seededRandom(`${way}:${seed}`);
  return HELP.map((help) => {
    let exercise: Exercise | undefined;
    while (!exercise) exercise = exerciseOn(dealFor(way, random), way, help);
    return exercise;
  });
}

export function learnedWays(practice: readonly Practice[]): Way[] {
  return WAYS.filter((way) => practice.some(({ subject }) => subject === way));
}

export function nextWay(practice: readonly Practice[]): Way | undefined {
  const learned = learnedWays(practice);
  return WAYS.find((way) => !learned.includes(way));
}

function dealFor(way: Way, random: Random): Layout {
  const chosen = new Set<number>();
  // Most tables are turned down, and this is quicker than shuffling a deck for each.
  while (chosen.size < TABLE_SIZE) chosen.add(random(81));
  const cards = [...chosen].map(SetCard.fromIndex);
  // A find leaves its gaps anywhere, so this takes a place from each third of the table.
  const dealt = way === "new" ? [0, 4, 8].map((first) => itemAt(cards, first + random(4))) : [];
  return { cards, dealt };
}

function exerciseOn(layout: Layout, way: Way, help: Help): Exercise | undefined {
  if (countSets(layout.cards) !== 1) return undefined;
  const set = itemAt(setsIn(layout.cards), 0);
  const trail = trailOf(way, layout, set);
  if (!trail || !SUITS[way]({ ...trail, layout, set, help })) return undefined;
  const isShown = help === "shown";
  // Colour is the easiest feature to count.
  if (isShown && trail.lead.split && trail.lead.split.feature !== "color") return undefined;
  const aids = isShown
    ? demonstration(trail, set)
    : hintsFor(set, trail.lead).slice(help === "marked" ? 1 : 0);
  const opening = layout.dealt.length > 0 ? [{ isUndealt: true }] : [];
  return aids && { ...layout, isShown, aids: [...opening, ...aids] };
}

/** The way's first lead, the first pairs that it tries in vain, and the one that works. None if the very first does. */
function demonstration({ before, lead }: Trail, set: Cards): Aid[] | undefined {
  const leads = [...before, lead];
  const tries = leads.flatMap((each) => each.pairs.map((pair) => ({ lead: each, pair })));
  const hit = tries.findIndex(({ pair }) => isIn(pair, set));
  if (hit === 0) return undefined;
  const last = itemAt(tries, hit);
  const failures = tries.slice(0, Math.min(hit, MOST_FAILURES));
  return [{ lead: leads[0] }, ...failures, last, { pair: last.pair, isAnswered: true }];
}

/** Whether its lead is the way's first, and tied with no other. */
function isPlainlyFirst({ layout, lead, before }: Candidate): boolean {
  return before.length === 0 && leadsOf(lead.way, layout)[1]?.pairs.length !== lead.pairs.length;
}
