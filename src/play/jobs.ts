import { advise, analyse, Game, type Moment, type RummyMove, solvePar } from "../engine/index.ts";

/** The work that is too slow for the screen's thread. Arguments and answers are plain data. */
export const JOBS = {
  advise,

  par(ranks: number, seed: string): ReturnType<typeof solvePar> {
    const { order, dice } = Game.dealOf(ranks, seed);
    return solvePar(order, dice);
  },

  analyse(ranks: number, seed: string, moves: RummyMove[]): Moment[] {
    return analyse(Game.dealOf(ranks, seed), moves);
  },
};

export type Jobs = typeof JOBS;
