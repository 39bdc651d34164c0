import {
  type Card,
  Deck,
  Game,
  type MarketGameView,
  type MarketMoment,
  type MarketMove,
} from "../../engine/index.ts";
import type { Log } from "../game/log.ts";
import { RummyMatch } from "./match.ts";
import { type RummyOptions, rulesOf } from "./options.ts";

/** One stop in a review: the hand after a roll, a take, a discard, a run, or kinds laid together. */
export interface RummyStep {
  view: MarketGameView;
  type: "deal" | MarketMove["type"];
  /** Lowest first. */
  shed: Card[];
  isRun: boolean;
}

/** The engine's moves behind a log, with Go out and Play out spelled out. */
export function movesOf(
  options: RummyOptions,
  { seed, log }: { seed: string; log: Log },
): MarketMove[] {
  const match = new RummyMatch(options, seed);
  for (const event of log) match.apply(event);
  return match.moves;
}

export function stepsOf(
  options: RummyOptions,
  seed: string,
  moves: readonly MarketMove[],
): RummyStep[] {
  const game = new Game(options.ranks, seed, rulesOf(options));
  const steps: RummyStep[] = [{ view: game.view(), type: "deal", shed: [], isRun: false }];
  for (const move of moves) {
    game.apply(move);
    const isRun = move.type === "meld" && Deck.of(move.cards).isSeq();
    const step = { view: game.view(), type: move.type, shed: [...shedBy(move)], isRun };
    if (laysKinds(step) && laysKinds(steps.at(-1))) step.shed.push(...(steps.pop()?.shed ?? []));
    step.shed.sort((a, b) => a.rank - b.rank);
    steps.push(step);
  }
  return steps;
}

function shedBy(move: MarketMove): readonly Card[] {
  if (move.type === "roll" || move.type === "take") return [];
  return move.type === "meld" ? move.cards : [move.card];
}

function laysKinds(step: RummyStep | undefined): boolean {
  return step?.type === "meld" && !step.isRun;
}

/** The mistakes of a game of so many rounds, costliest first, and then its other moments. */
export function worstFirst(moments: readonly MarketMoment[], rounds: number): MarketMoment[] {
  const roundsLost = (moment: MarketMoment): number => {
    if (moment.verdict !== "mistake") return 0;
    if ("cost" in moment) return moment.cost;
    // The rest are chances to go out, and missing one costs a round even if the game is given up.
    return "avoidable" in moment ? moment.avoidable : Math.max(1, rounds - moment.round);
  };
  return moments.toSorted((a, b) => roundsLost(b) - roundsLost(a));
}
