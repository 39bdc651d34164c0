import { Card, DEFAULT_RANKS, range } from "../../engine/index.ts";
import { type Fit, findFit } from "../../engine/rummy/market/fit.ts";
import {
  freeOnes,
  indexesOf,
  type Mark,
  marked,
  type Plan,
  type Spread,
  type Step,
  stretchesIn,
  toLeave,
} from "./plan.ts";

/**
 * The next step towards par: a mark to make if more marks can complete the plan, and otherwise the
 * first that has to come off. A complete plan needs none.
 */
export function nextStep(spread: Spread, plan: Plan): Step | undefined {
  const fit = fitFor(spread, plan);
  if (!fit) return { type: "clear", cards: firstWrongMark(spread, plan) };
  const passed = indexesOf(fit.passed).sort((a, b) => a - b);
  const roundOf = (card: number): number => spread.arrivals.get(card) ?? 0;
  const round = Math.min(...passed.map(roundOf));
  const run = stretchesIn(new Map(indexesOf(fit.inRuns).map((card) => [card, "run"]))).find(
    (cards) => cards.some((card) => !plan.has(card)),
  );
  // In this order, a tap on a card that the hint names makes the mark that it means.
  const steps: Step[] = [
    { type: "leave", cards: passed.filter((card) => roundOf(card) === round) },
    { type: "run", cards: run ?? [] },
    { type: "discard", cards: indexesOf(fit.discarded).slice(0, 1) },
  ];
  return steps.find(({ cards }) => cards.length > 0);
}

/** The earliest cross or run that can't stand with those before it. */
function firstWrongMark(spread: Spread, plan: Plan): number[] {
  const runs = stretchesIn(plan);
  const sound = new Map<number, Mark>();
  for (const [card, mark] of plan) {
    if (sound.has(card)) continue;
    const cards = runs.find((run) => run.includes(card)) ?? [card];
    for (const each of cards) sound.set(each, mark);
    if (!fitFor(spread, sound)) return cards;
  }
  return [...plan.keys()];
}

/** The marks that would complete the plan, if any would. */
function fitFor(spread: Spread, plan: Plan): Fit | undefined {
  const ones = freeOnes(spread, plan);
  const kept = [...spread.arrivals].filter(([card]) => (plan.get(card) ?? "run") === "run");
  const lots = range(0, spread.rounds.length + 1).map((round) => ({
    cards: kept.filter(([, arrival]) => arrival === round).map(([card]) => Card.fromIndex(card)),
    fewestPassed: toLeave(spread, plan, round),
    mostPassed: toLeave(spread, plan, round),
    ones: Number(ones.includes(round + 1)),
  }));
  return findFit(lots, DEFAULT_RANKS, marked(plan, "run").map(Card.fromIndex));
}
