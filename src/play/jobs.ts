import { advise, analyse, Game, type Moment, type RummyMove, solvePar } from "../engine/index.ts";
import { Ledger } from "./stats/ledger.ts";

/** The work that is too slow for the screen's thread. Arguments and answers are plain data. */
export class Jobs extends Ledger {
  readonly advise = advise;

  par(ranks: number, seed: string): ReturnType<typeof solvePar> {
    const { order, dice } = Game.dealOf(ranks, seed);
    return solvePar(order, dice);
  }

  analyse(ranks: number, seed: string, moves: RummyMove[]): Moment[] {
    return analyse(Game.dealOf(ranks, seed), moves);
  }
}
