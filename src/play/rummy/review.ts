import {
  type Card,
  Deck,
  Game,
  type GameView,
  type Moment,
  type RummyMove,
} from "../../engine/index.ts";
import { isGiveUp, type Log } from "../game/events.ts";
import { RummyMatch } from "./match.ts";
import type { RummyScreenMove } from "./moves.ts";
import { type RummyOptions, rulesOf } from "./options.ts";

/** One stop in a review: the hand after a roll, a take, a discard, a run, or kinds laid together. */
export interface RummyPosition {
  view: GameView;
  type: "deal" | RummyMove["type"];
  /** Lowest first. */
  shed: Card[];
  isRun: boolean;
}

/** The engine's moves behind a log, with Go out and Play out spelled out. */
export function movesOf(
  options: RummyOptions,
  { seed, log }: { seed: string; log: Log<RummyScreenMove> },
): RummyMove[] {
  const match = new RummyMatch(options, seed);
  for (const event of log) if (!isGiveUp(event)) match.apply(event);
  return match.moves;
}

export function positionsOf(
  options: RummyOptions,
  seed: string,
  moves: readonly RummyMove[],
): RummyPosition[] {
  const game = new Game(options.ranks, seed, rulesOf(options));
  const positions: RummyPosition[] = [{ view: game.view(), type: "deal", shed: [], isRun: false }];
  for (const move of moves) {
    game.apply(move);
    const isRun = move.type === "meld" && Deck.of(move.cards).isSeq();
    const position = { view: game.view(), type: move.type, shed: [...shedBy(move)], isRun };
    if (laysKinds(position) && laysKinds(positions.at(-1)))
      position.shed.push(...(positions.pop()?.shed ?? []));
    position.shed.sort((a, b) => a.rank - b.rank);
    positions.push(position);
  }
  return positions;
}

function shedBy(move: RummyMove): readonly Card[] {
  if (move.type === "roll" || move.type === "take") return [];
  return move.type === "meld" ? move.cards : [move.card];
}

function laysKinds(position: RummyPosition | undefined): boolean {
  return position?.type === "meld" && !position.isRun;
}

/** The mistakes of a game of so many rounds, costliest first, and then its other moments. */
export function worstFirst(moments: readonly Moment[], rounds: number): Moment[] {
  const roundsLost = (moment: Moment): number => {
    if (moment.verdict !== "mistake") return 0;
    if ("cost" in moment) return moment.cost;
    // The rest are chances to go out, and missing one costs a round even if the game is given up.
    return "avoidable" in moment ? moment.avoidable : Math.max(1, rounds - moment.round);
  };
  return moments.toSorted((a, b) => roundsLost(b) - roundsLost(a));
}
