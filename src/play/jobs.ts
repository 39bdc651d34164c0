import {
  type Advice,
  advise,
  analyse,
  foresightOf,
  type Moment,
  type RummyMove,
  type RummyView,
  solveFrom,
} from "../engine/index.ts";
import { Backups } from "./backup/backups.ts";
import { drawSeed } from "./games/analyses.ts";
import { parOf } from "./rummy/analysis.ts";
import { dealOf } from "./rummy/deal.ts";
import { type RummyOptions, rulesOf } from "./rummy/options.ts";
import { Ledger } from "./stats/ledger.ts";
import type { Repository } from "./storage/repository.ts";

/** The work that is too slow for the screen's thread. Arguments and answers are plain data. */
export class Jobs {
  readonly ledger: Ledger;
  readonly backups: Backups;
  readonly drawSeed = drawSeed;
  readonly par = parOf;
  readonly foresight = foresightOf;

  constructor(repository: Repository) {
    this.ledger = new Ledger(repository);
    this.backups = new Backups(repository);
  }

  /** The line that makes par takes far longer to find than par itself. */
  parRounds(options: RummyOptions, seed: string): number {
    return parOf(options, seed).rounds;
  }

  advise(view: RummyView): Advice {
    return advise(view);
  }

  analyse(options: RummyOptions, seed: string, moves: RummyMove[]): Moment[] {
    return analyse(dealOf(options, seed), moves, rulesOf(options));
  }

  /** A way to go out by round `par` after these moves, if one is left. */
  wayOut(
    options: RummyOptions,
    seed: string,
    moves: RummyMove[],
    par: number,
  ): RummyMove[] | undefined {
    return solveFrom(dealOf(options, seed), moves, par);
  }
}
