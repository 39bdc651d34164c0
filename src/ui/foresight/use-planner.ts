import { useMemo, useState } from "preact/hooks";
import { Card } from "../../engine/index.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import {
  afterStep,
  freeOnes,
  isComplete,
  type Objection,
  type Plan,
  planOf,
  type Spread,
  type Step,
  stepForTap,
  stretchBetween,
  toLeave,
  toLeaveInAll,
  withStep,
} from "../../play/rummy/plan.ts";
import { nextStep } from "../../play/rummy/plan-hint.ts";
import { hasMissedWith, playPlan, stepsOf } from "../../play/rummy/plan-try.ts";
import { useCue } from "../table/cues.ts";
import { type Beat, usePlayOut } from "./use-play-out.ts";

/** What the player is in the middle of. The next change to the plan ends it. */
export interface Attention {
  /** The round whose cards are lit. */
  lit?: number;
  /** While a run is being marked, the cards that it has so far. */
  picked?: readonly number[];
  refused?: { why: Objection | "unfinished"; round: number };
  hint?: { stage: 1 | 2; step: Step | undefined };
}

/** A plan, and all that the player can do to it. */
export interface Planner extends Attention {
  spread: Spread;
  plan: Plan;
  canUndo: boolean;
  /** Whether this very plan has just been played, and missed par. */
  hasMissed: boolean;
  /** There while the plan is being played out. */
  beat: Beat | undefined;
  tap(card: number): void;
  /** Shows the run that a drag would mark, and marks it when the finger lifts. */
  sweep(from: number, to: number): void;
  endSweep(from: number, to: number): void;
  light(round: number): void;
  toggleRun(): void;
  dismiss(): void;
  undo(): void;
  askHint(): void;
  play(): void;
}

export function usePlanner(session: RummySession, spread: Spread): Planner {
  const state = session.state.value;
  const steps = useMemo(() => stepsOf(session), [state]);
  const plan = useMemo(() => planOf(spread, steps), [steps]);
  const [attention, attend] = useState<Attention>({});
  const { lit, picked, hint } = attention;
  const playOut = usePlayOut(session, spread, () => playPlan(session, spread, planNow()));
  const cue = useCue();
  const hasMissed = hasMissedWith(session, spread, plan);

  /** Two fingers can lift between one draw and the next. */
  function planNow(): Plan {
    return planOf(spread, stepsOf(session));
  }

  function take(step: Step): void {
    const next = afterStep(spread, planNow(), step);
    if (typeof next === "string") {
      refuse(next, spread.arrivals.get(step.cards[0] ?? -1) ?? 0);
      return;
    }
    session.setPlan(withStep(spread, stepsOf(session), step));
    // A round stays lit until it has all its crosses.
    attend(lit && toLeave(spread, next, lit) > 0 ? { lit } : {});
    cue(step.type === "run" || isComplete(spread, next) ? "good" : "tap");
  }

  function refuse(why: Objection | "unfinished", round: number): void {
    attend({ refused: { why, round } });
    cue("bad");
  }

  function tap(card: number): void {
    const arrival = spread.arrivals.get(card);
    if (arrival === undefined) return;
    const isForLitOne = !!lit && arrival < lit && freeOnes(spread, plan).includes(lit);
    if (picked) pick(card, picked);
    else if (isForLitOne && !plan.has(card)) take({ type: "discard", cards: [card] });
    else take(stepForTap(spread, planNow(), card));
  }

  /** Its two ends make a run, and so does each of three cards in turn. */
  function pick(card: number, before: readonly number[]): void {
    const isInSuit = before.every((each) => isSameSuit(each, card));
    const ends = isInSuit ? [...before, card] : [card];
    const cards = stretchBetween(Math.min(...ends), Math.max(...ends));
    if (before.includes(card)) attend({ picked: before.filter((each) => each !== card) });
    else if (afterStep(spread, plan, { type: "run", cards }) === "run-too-short")
      attend({ picked: cards });
    else take({ type: "run", cards });
  }

  function endSweep(from: number, to: number): void {
    const cards = heldBetween(from, to);
    // A thumb that slid off its card, or along a rank, has marked nothing.
    if (cards.length > 1) take({ type: "run", cards });
    else attend({});
  }

  /** A drag may overshoot its run at either end. */
  function heldBetween(from: number, to: number): number[] {
    const held = stretchBetween(from, to).filter((card) => spread.arrivals.has(card));
    return held.length > 0 ? stretchBetween(Math.min(...held), Math.max(...held)) : [];
  }

  function askHint(): void {
    const step = hint ? hint.step : nextStep(spread, plan);
    // As at the table, it costs nothing to hear how things stand before a choice or after a try.
    const freeStages = plan.size === 0 || hasMissed ? 1 : 0;
    if (step && (hint?.stage ?? 0) === freeStages) session.play({ type: "hint", cards: [] });
    attend({ hint: { stage: hint ? 2 : 1, step } });
  }

  function play(): void {
    const round = spread.rounds.findIndex((_, i) => toLeave(spread, plan, i + 1) > 0) + 1;
    if (toLeaveInAll(spread, plan) > 0) {
      attend({ lit: round, refused: { why: "unfinished", round } });
      return;
    }
    attend({});
    // The same plan would only miss again, at the cost of a try.
    if (hasMissed) cue("bad");
    else playOut.start();
  }

  function undo(): void {
    if (steps.length === 0) return;
    session.setPlan(stepsOf(session).slice(0, -1));
    attend({});
    cue("tap");
  }

  function unlessPlaying<Args extends number[]>(act: (...args: Args) => void) {
    return (...args: Args): void => {
      if (!playOut.beat && !state.result) act(...args);
    };
  }

  return {
    ...{ spread, plan, hasMissed, ...attention },
    canUndo: steps.length > 0,
    beat: playOut.beat,
    tap: unlessPlaying(tap),
    sweep: unlessPlaying((from, to) => attend({ picked: heldBetween(from, to) })),
    endSweep: unlessPlaying(endSweep),
    light: unlessPlaying((round) => attend(round === lit ? {} : { lit: round })),
    toggleRun: unlessPlaying(() => attend(picked ? {} : { picked: [] })),
    dismiss: () => attend({}),
    undo: unlessPlaying(undo),
    askHint: unlessPlaying(askHint),
    play: unlessPlaying(play),
  };
}

function isSameSuit(a: number, b: number): boolean {
  return Card.fromIndex(a).suit === Card.fromIndex(b).suit;
}
