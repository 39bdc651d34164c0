import { type Advice, advise, type RummyMove, type RummyView, solveFrom } from "../engine/index.ts";
import { Backups } from "./backup/backups.ts";
import type { Day } from "./game/days.ts";
import { drawSeed } from "./games/analyses.ts";
import type { Practice } from "./learn/practice.ts";
import { parOf } from "./rummy/analysis.ts";
import { dealOf } from "./rummy/deal.ts";
import type { RummyOptions } from "./rummy/options.ts";
import { momentsOf, parLineOf, roundsToShow } from "./rummy/study.ts";
import { Ledger } from "./stats/ledger.ts";
import type { Repository } from "./storage/repository.ts";
import { type WarmUp, WarmUps } from "./warm-ups.ts";

/** The work that is too slow for the screen's thread. Arguments and answers are plain data. */
export class Jobs {
  readonly ledger: Ledger;
  readonly backups: Backups;
  readonly drawSeed = drawSeed;
  readonly par = parLineOf;
  readonly analyse = momentsOf;
  readonly foresight = roundsToShow;

  private readonly warmUps: WarmUps;

  constructor(repository: Repository) {
    this.ledger = new Ledger(repository);
    this.backups = new Backups(repository);
    this.warmUps = new WarmUps(repository, this.ledger);
  }

  /** The line that makes par takes far longer to find than par itself. */
  parRounds(options: RummyOptions, seed: string): number {
    return parOf(options, seed).rounds;
  }

  warmUp(day: Day, unsaved: readonly Practice[]): Promise<WarmUp> {
    return this.warmUps.on(day, unsaved);
  }

  advise(view: RummyView): Advice {
    return advise(view);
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
