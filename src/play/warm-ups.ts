import type { Day } from "./game/days.ts";
import { inOrderEnded } from "./games/results.ts";
import type { Practice } from "./learn/practice.ts";
import { dueOn, schedulesOf, TABLES_A_DAY } from "./learn/schedule.ts";
import { type SlowFind, seeksPlainSets, slowFindsOf } from "./learn/slow-finds.ts";
import { gameOf, subjectOf, tableOf, type WarmUpTable } from "./learn/warm-up.ts";
import { searchesOf } from "./set/review.ts";
import type { Ledger } from "./stats/ledger.ts";
import { checkGame, ifReadable } from "./storage/formats.ts";
import type { Repository } from "./storage/repository.ts";

/** New tables come from this many of the latest games. What was slow long ago may not be now. */
const LATEST_GAMES = 20;

export interface WarmUp {
  /** What is left of the day's tables. */
  tables: WarmUpTable[];
  /** Whether any has been tried today. */
  isBegun: boolean;
}

type Found = [subject: string, find: SlowFind];

/** Chooses the day's tables. It reads the running totals and a few games, however long the history. */
export class WarmUps {
  constructor(
    private readonly repository: Repository,
    private readonly ledger: Ledger,
  ) {}

  /** Those that are due, then the slowest that are new. `unsaved` are tries that storage may lack. */
  async on(day: Day, unsaved: readonly Practice[] = []): Promise<WarmUp> {
    const schedules = schedulesOf([...(await this.repository.list("practice")), ...unsaved]);
    const all = [...schedules.values()];
    const done = all.filter(({ tried }) => tried === day).length;
    const room = Math.max(0, TABLES_A_DAY - done);
    const chosen: Found[] = [];
    for (const due of dueOn(day, all)) {
      if (chosen.length === room) break;
      chosen.push(...(await this.findsIn(gameOf(due))).filter(([subject]) => subject === due));
    }
    if (chosen.length < room)
      chosen.push(...(await this.slowest()).filter(([subject]) => !schedules.has(subject)));
    return {
      tables: chosen.slice(0, room).map((found) => tableOf(...found)),
      isBegun: done > 0,
    };
  }

  private async slowest(): Promise<Found[]> {
    const { boards } = await this.ledger.digest();
    const games = boards
      .filter(({ options }) => options.game === "set" && seeksPlainSets(options.mode))
      .flatMap(({ history }) => history)
      .flatMap(({ result, isRepeat }) => (isRepeat || result.origin === "guided" ? [] : result))
      .sort(inOrderEnded)
      .slice(-LATEST_GAMES);
    const finds: Found[] = [];
    for (const { id } of games) finds.push(...(await this.findsIn(id)));
    return finds.sort(([, a], [, b]) => b.time - a.time);
  }

  /** The slow finds that were the player's own. A game that is lost or damaged has none. */
  private async findsIn(id: string): Promise<Found[]> {
    const save = ifReadable(await this.repository.read((records) => records.get("game", id)));
    if (save?.options.game !== "set" || !ifReadable(checkGame(save))) return [];
    return slowFindsOf(save.options, searchesOf(save.options.mode, save))
      .filter(({ isHinted }) => !isHinted)
      .map((find) => [subjectOf(id, find), find]);
  }
}
