import { type Card, Game, type GameView, type RummyMove } from "../engine/index.ts";
import { RummyMatch } from "./rummy-match.ts";
import type { Save } from "./save.ts";

/** One stop in a review: the hand after a roll, or after all that was shed in a round. */
export interface RummyStep {
  view: GameView;
  type: "deal" | RummyMove["type"];
  shed: Card[];
}

/** The engine's moves behind a log, with Go out and Play out spelled out. */
export function movesOf(ranks: number, { seed, log }: Pick<Save, "seed" | "log">): RummyMove[] {
  const match = new RummyMatch(ranks, seed);
  for (const event of log) match.apply(event);
  return match.moves;
}

export function stepsOf(ranks: number, seed: string, moves: readonly RummyMove[]): RummyStep[] {
  const game = new Game(ranks, seed);
  const steps: RummyStep[] = [{ view: game.view(), type: "deal", shed: [] }];
  for (const move of moves) {
    game.apply(move);
    const earlier = move.type === "meld" && steps.at(-1)?.type === "meld" ? steps.pop() : undefined;
    steps.push({
      view: game.view(),
      type: move.type,
      shed: [...(earlier?.shed ?? []), ...shedBy(move)],
    });
  }
  return steps;
}

function shedBy(move: RummyMove): readonly Card[] {
  if (move.type === "roll") return [];
  return move.type === "meld" ? move.cards : [move.card];
}
