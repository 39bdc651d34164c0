// Foresight as one board: the marks that a player makes on every card of a puzzle, before any roll.
// Cards are named by their index. Nothing here finds a run.

import { Card, DEFAULT_RANKS, Game, judgeMeld, range, SUITS } from "../../engine/index.ts";
import { MAX_PLAN_LENGTH, type PlanStep } from "../game/events.ts";
import { aloneIn } from "./alone.ts";
import type { ShownRound } from "./foresight.ts";

/** Every card of a puzzle, laid out at once. */
export interface Spread {
  /** As many as par. */
  rounds: readonly ShownRound[];
  /** The round in which each card comes, or 0 if it is dealt. */
  arrivals: ReadonlyMap<number, number>;
}

const MARKS = ["leave", "discard", "run"] as const;
export type Mark = (typeof MARKS)[number];

/** The marked cards, in the order of their marking. The rest are to be laid as kinds. */
export type Plan = ReadonlyMap<number, Mark>;

export interface Step extends PlanStep {
  type: Mark | "clear";
}

/** Why a step can't be taken. */
export type Objection = "not-on-offer" | "round-full" | "no-one" | "run-too-short" | "run-has-gap";

/** None if cards come round again, since its offers then depend on play. */
export function spreadOf(seed: string, rounds: readonly ShownRound[]): Spread | undefined {
  if (rounds.some(({ undecided }) => undecided > 0)) return undefined;
  const lots = [new Game(DEFAULT_RANKS, seed).view().hand, ...rounds.map(({ offer }) => offer)];
  const arrivals = lots.flatMap((cards, round) =>
    cards.map((card) => [card.getCardIndex(), round] as const),
  );
  return { rounds, arrivals: new Map(arrivals) };
}

/** The plan that stored steps lead to. One that makes no sense is passed over. */
export function planOf(spread: Spread, steps: readonly PlanStep[]): Plan {
  return steps.reduce<Plan>((plan, step) => {
    const next = afterStep(spread, plan, step);
    return typeof next === "string" ? plan : next;
  }, new Map());
}

export function afterStep(spread: Spread, plan: Plan, { type, cards }: PlanStep): Plan | Objection {
  const mark = MARKS.find((each) => each === type);
  if (!cards.every((card) => spread.arrivals.has(card)))
    return mark === "run" ? "run-has-gap" : "not-on-offer";
  const next = new Map(plan);
  for (const card of cards) {
    next.delete(card);
    if (mark) next.set(card, mark);
  }
  // What is left of a broken run goes back to its ranks.
  for (const stretch of stretchesIn(next))
    if (judgeMeld(stretch.map(Card.fromIndex))) for (const card of stretch) next.delete(card);
  if (mark === "run" && !cards.every((card) => next.has(card))) return "run-too-short";
  return objectionTo(spread, next) ?? next;
}

/** The steps with one more. The oldest are summed up if there would be too many to store. */
export function withStep(spread: Spread, steps: readonly PlanStep[], step: Step): PlanStep[] {
  if (steps.length < MAX_PLAN_LENGTH) return [...steps, step];
  const plan = planOf(spread, steps);
  return [...MARKS.map((type) => ({ type, cards: marked(plan, type) })), step];
}

/** A tap takes a mark off. Otherwise it leaves the card if its round can spare it, or discards it. */
export function stepForTap(spread: Spread, plan: Plan, card: number): Step {
  if (plan.has(card)) return { type: "clear", cards: [card] };
  const canLeave = toLeave(spread, plan, spread.arrivals.get(card) ?? 0) > 0;
  return { type: canLeave ? "leave" : "discard", cards: [card] };
}

/** The homes in the first card's suit from its rank to the other's, since thumbs wander. */
export function stretchBetween(from: number, to: number): number[] {
  const [start, end] = [Card.fromIndex(from), Card.fromIndex(to)];
  return range(Math.min(start.rank, end.rank), Math.max(start.rank, end.rank) + 1).map((rank) =>
    new Card(start.suit, rank).getCardIndex(),
  );
}

export function marked(plan: Plan, mark: Mark): number[] {
  return [...plan.keys()].filter((card) => plan.get(card) === mark);
}

export function leftIn({ arrivals }: Spread, plan: Plan, round: number): number[] {
  return marked(plan, "leave").filter((card) => arrivals.get(card) === round);
}

/** How many more of a round's cards must be left. */
export function toLeave(spread: Spread, plan: Plan, round: number): number {
  const { die = 0, offer = [] } = spread.rounds[round - 1] ?? {};
  return Math.max(0, offer.length - die) - leftIn(spread, plan, round).length;
}

export function toLeaveInAll(spread: Spread, plan: Plan): number {
  return spread.rounds.reduce((sum, _, i) => sum + toLeave(spread, plan, i + 1), 0);
}

/**
 * The card that goes on each 1, by round. Each takes the first that is free after it comes, which
 * spares the later ones for the cards that can use no other.
 */
export function discardsIn({ rounds, arrivals }: Spread, plan: Plan): Map<number, number> {
  const discards = new Map<number, number>();
  for (const card of marked(plan, "discard")) {
    const arrival = arrivals.get(card) ?? 0;
    const at = rounds.findIndex(({ die }, i) => die === 1 && i >= arrival && !discards.has(i + 1));
    if (at >= 0) discards.set(at + 1, card);
  }
  return discards;
}

/** The rounds that roll a 1 on which nothing goes yet. */
export function freeOnes(spread: Spread, plan: Plan): number[] {
  const discards = discardsIn(spread, plan);
  return spread.rounds.flatMap(({ die }, i) => (die === 1 && !discards.has(i + 1) ? i + 1 : []));
}

/** The marked runs, each from its lowest card. Two that touch are one. */
export function stretchesIn(plan: Plan): number[][] {
  const isInRun = (card: number): boolean => plan.get(card) === "run";
  const from = (card: number): number[] =>
    isInRun(card) ? [card, ...from(card + SUITS.length)] : [];
  return marked(plan, "run")
    .filter((card) => !isInRun(card - SUITS.length))
    .sort((a, b) => a - b)
    .map(from);
}

export function unmarked({ arrivals }: Spread, plan: Plan): number[] {
  return [...arrivals.keys()].filter((card) => !plan.has(card));
}

/** The cards that the plan would leave in hand. */
export function aloneWith(spread: Spread, plan: Plan): number[] {
  const kept = unmarked(spread, plan);
  // With nothing but 1s, there is no round in which to lay a kind.
  if (spread.rounds.every(({ die }) => die === 1)) return kept;
  return indexesOf(aloneIn(kept.map(Card.fromIndex)));
}

/** Whether playing it would go out. */
export function isComplete(spread: Spread, plan: Plan): boolean {
  return toLeaveInAll(spread, plan) === 0 && aloneWith(spread, plan).length === 0;
}

export function indexesOf(cards: readonly Card[]): number[] {
  return cards.map((card) => card.getCardIndex());
}

function objectionTo(spread: Spread, plan: Plan): Objection | undefined {
  if (toLeave(spread, plan, 0) < 0) return "not-on-offer";
  if (spread.rounds.some((_, i) => toLeave(spread, plan, i + 1) < 0)) return "round-full";
  return discardsIn(spread, plan).size < marked(plan, "discard").length ? "no-one" : undefined;
}
