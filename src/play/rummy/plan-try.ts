// Between a plan and the log, which holds a try as if it had been played round by round.

import { batch } from "@preact/signals-core";
import { Card, Deck, type GameView, kindsIn } from "../../engine/index.ts";
import type { Move, PlanStep } from "../game/events.ts";
import { tryAgain } from "./foresight.ts";
import type { RummySession } from "./match.ts";
import { isMark, type RummyScreenMove } from "./moves.ts";
import {
  discardsIn,
  indexesOf,
  type Plan,
  type Spread,
  type Step,
  stretchesIn,
  unmarked,
} from "./plan.ts";
import { meldMove } from "./selection.ts";

/** The plan's steps. A try that was begun round by round has none stored, and gives its choices. */
export function stepsOf(session: RummySession): readonly PlanStep[] {
  const { game, view } = session.state.peek();
  return game.plan ?? stepsToReach(view, view.phase === "take" ? session.selection.peek() : []);
}

/** The marks that stand for a game's choices so far. `leaving` are cards on offer. */
export function stepsToReach(view: GameView, leaving: readonly number[] = []): Step[] {
  const melded = indexesOf(view.melds.flat());
  const discarded = indexesOf(view.gone).filter((card) => !melded.includes(card));
  const runs = view.melds.filter((meld) => Deck.of(meld).isSeq()).map(indexesOf);
  return [
    ...[...indexesOf(view.under), ...leaving].map(
      (card): Step => ({ type: "leave", cards: [card] }),
    ),
    ...discarded.map((card): Step => ({ type: "discard", cards: [card] })),
    ...runs.map((cards): Step => ({ type: "run", cards })),
  ];
}

/** The round in which a plan's melds are laid: the last that draws. */
export function meldingRound({ rounds }: Spread): number {
  return rounds.findLastIndex(({ die }) => die > 1) + 1;
}

/** Every round must have its cards to leave. */
export function movesFor(spread: Spread, plan: Plan): RummyScreenMove[] {
  const discards = discardsIn(spread, plan);
  const kinds = indexesOf(kindsIn(unmarked(spread, plan).map(Card.fromIndex)).flat());
  // The kinds are named, as laying them all would take along a card that is kept for a 1.
  const melds = [...stretchesIn(plan), kinds].filter((cards) => cards.length > 0).map(meldMove);
  return spread.rounds.flatMap(({ offer }, i) => {
    const moves: RummyScreenMove[] = [{ type: "roll" }];
    const taken = indexesOf(offer).filter((card) => plan.get(card) !== "leave");
    const discard = discards.get(i + 1);
    if (taken.length > 0) moves.push({ type: "take", cards: taken });
    if (discard !== undefined) moves.push({ type: "discard", cards: [discard] });
    return i + 1 === meldingRound(spread) ? [...moves, ...melds] : moves;
  });
}

/** One try. If it misses par its moves stay in the log until the next, for the review. */
export function playPlan(session: RummySession, spread: Spread, plan: Plan): void {
  batch(() => {
    // Undo is about to take away the moves that the plan may have been read from.
    session.setPlan(stepsOf(session));
    tryAgain(session);
    for (const move of movesFor(spread, plan)) session.play(move);
    if (!session.state.peek().result) session.play({ type: "missedPar" });
  });
}

/** Whether the last try was this very plan, and missed. */
export function hasMissedWith(session: RummySession, spread: Spread, plan: Plan): boolean {
  const { log } = session.state.peek().game;
  const spell = (moves: readonly Move[]): string =>
    moves
      .filter((move) => !isMark(move))
      .map(({ type, cards }) => `${type} ${cards}`)
      .join();
  return (
    log.findLast(({ type }) => type !== "hint")?.type === "missedPar" &&
    spell(log) === spell(movesFor(spread, plan))
  );
}
