import type { Rating } from "../game/description.ts";
import { endOf } from "../game/played.ts";
import { ANALYSES } from "../games/analyses.ts";
import { makeDealCode, prefixOf } from "../games/codes.ts";
import { medalFor } from "../games/goals.ts";
import { isSolo, loadRules, type Options } from "../games/list.ts";
import type { Medal } from "../games/medals.ts";
import type { DatedScore, Overview } from "../games/overview.ts";
import { awaitsPar, rankedScoreOf } from "../games/ranking.ts";
import type { Result, SoloResult } from "../games/results.ts";
import type { Solved } from "../learn/chapters.ts";
import { challengersOf, verdictOn } from "../links/race.ts";
import { markIn, noteResults, resultsWithSeed } from "../storage/derived.ts";
import { readEach } from "../storage/each.ts";
import { checkGame, ifReadable, isNewer } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import type { Repository } from "../storage/repository.ts";
import { updateTotals } from "./books.ts";
import { winsOf } from "./contests.ts";
import { type Digest, digestOf, overviewOf } from "./digest.ts";
import { USUAL_GAMES, usualOf } from "./progress.ts";
import { emptyRanks, scoresAround } from "./ranks.ts";
import {
  counts,
  type Entry,
  entriesOf,
  isLeftLesson,
  type Standing,
  standingOf,
} from "./standing.ts";
import { isStudied, type Totals, totalsOf } from "./totals.ts";

/** Few enough that a game's own writes never wait long behind a batch. */
const BATCH = 25;

export interface Award extends Rating {
  medal: Medal | undefined;
}

export interface Comparison extends Standing {
  /** The player's usual score before this game. */
  usual: number | undefined;
  /** Whether no other game of its kind has ended. */
  isFirst: boolean;
}

export interface PastGame extends Entry {
  /** How it went against each friend who raced it. */
  races?: { name: string; verdict: ReturnType<typeof verdictOn> }[];
}

interface Studied {
  result: Result;
  rating: Rating | false;
}

/** Answers questions about the results. It may have to read them all, so it runs in the worker. */
export class Ledger {
  private readonly adding = new Queue();
  private readonly studying = new Queue();
  /** The totals hold for as long as no result is written, and a Result asks several questions. */
  private last: { mark: string | undefined; totals: Totals } | undefined;
  /** By deal code. A game that has just ended is both awarded and studied, and the coach is slow. */
  private readonly ratings = new Map<string, Rating>();
  private readonly pars = new Map<string, number | undefined>();

  constructor(private readonly repository: Repository) {}

  async digest(): Promise<Digest> {
    return digestOf(await this.totals());
  }

  async overview(): Promise<Overview> {
    return overviewOf(await this.totals());
  }

  /** How a result compares with the others, whether or not storage has taken it. */
  async standing(given: Result): Promise<Comparison> {
    const { options, seed } = given;
    const board = (await this.totalsWith(given)).boards.get(prefixOf(options));
    const ranks = board?.ranks ?? emptyRanks();
    const plays = await resultsWithSeed(this.repository, seed);
    const result = this.withPar(given);
    const late = ranks.waiting
      .filter((entry) => counts(entry.result, entry.isRepeat))
      .map((entry) => this.withPar(entry.result));
    const earlier = [
      ...scoresAround(ranks, endOf(result), USUAL_GAMES),
      ...late.map((each): DatedScore => [endOf(each), rankedScoreOf(each)]),
    ].filter(([end]) => end < endOf(result));
    const others = [plays, ranks.holders.slice(-2), ranks.top, late].flat();
    const isFirst = board?.history.length === 1;
    return { ...standingOf(result, others), usual: usualOf(options, earlier), isFirst };
  }

  /** The medal of a result, and what each medal takes on its deal. */
  async award(result: SoloResult): Promise<Award> {
    const { isRepeat } = standingOf(result, await resultsWithSeed(this.repository, result.seed));
    const stored = await this.repository.read((records) =>
      records.get("rating", makeDealCode(result)),
    );
    const { targets, par } = ifReadable(stored) ?? this.rate(result);
    const medal = counts(result, isRepeat) ? medalFor(result, targets) : undefined;
    return { targets, par, medal };
  }

  /** The wins of each of a game's players, in all their games together. */
  async runningTally(result: Result): Promise<number[]> {
    return winsOf((await this.totalsWith(result)).contests, result);
  }

  /** The puzzles of Foresight's ladder that have been solved. */
  async puzzles(): Promise<Solved> {
    return (await this.totals()).puzzles;
  }

  /** The latest games of a Set mode or a number of ranks, newest first. */
  async history(options: Options, length: number): Promise<PastGame[]> {
    const prefix = prefixOf(options);
    const board = (await this.totals()).boards.get(prefix);
    const entries =
      board && Math.min(length, board.finished + board.givenUp) > board.history.length
        ? (await this.entries()).filter(
            ({ result }) => prefixOf(result.options) === prefix && !isLeftLesson(result),
          )
        : (board?.history ?? []);
    return this.withRaces(entries.slice(0, length));
  }

  /** Every game that has ended, alone or with others, newest first. */
  async wholeHistory(): Promise<PastGame[]> {
    return this.withRaces(await this.entries());
  }

  /** Adds its game's findings, such as par, to each result that lacks them, and rates its deal. */
  study(): Promise<void> {
    return this.studying.run(async () => {
      const { unstudied, unrated } = await this.totals();
      const ids = [...new Set([...unstudied, ...unrated])].reverse();
      let writes = 0;
      for (let i = 0; i < ids.length; i += BATCH) {
        const batch: Studied[] = [];
        // Each waits for storage, so that other jobs get their turn between long games.
        for (const id of ids.slice(i, i + BATCH))
          batch.push(...(await this.studyOne(id, unrated.has(id))));
        writes += await this.repository.change((records) => storeStudied(records, batch));
      }
      if (writes === 0) return;
      await this.totals();
      this.repository.announce("history");
    });
  }

  /** One at a time, so that questions which come together share one rebuild. */
  private totals(): Promise<Totals> {
    return this.adding.run(async () => {
      const mark = await this.repository.read(markIn);
      if (!mark || mark !== this.last?.mark)
        this.last = { mark, totals: await updateTotals(this.repository) };
      return this.last.totals;
    });
  }

  private async totalsWith(result: Result): Promise<Totals> {
    const stored = await this.repository.read((records) => records.get("result", result.id));
    if (ifReadable(stored)) return this.totals();
    const others = (await this.repository.list("result")).filter(({ id }) => id !== result.id);
    return totalsOf(entriesOf([...others, result]));
  }

  /** Nothing comes of a result that has gone, or that needs a log which only a newer release can read. */
  private async studyOne(id: string, isUnrated: boolean): Promise<Studied[]> {
    await loadRules();
    const [stored, game] = await this.repository.read((records) =>
      Promise.all([records.get("result", id), records.get("game", id)]),
    );
    const [result, save] = [ifReadable(stored), ifReadable(game)];
    if (!result || !isSolo(result) || (isNewer(game) && !awaitsPar(result))) return [];
    const { options, seed } = result;
    const log = (save && ifReadable(checkGame(save)))?.save.log ?? [];
    const findings = isStudied(result) ? {} : ANALYSES[options.game].study(options, seed, log);
    // A result whose log is lost keeps what was found before.
    const studied = log.length > 0 ? { ...result, ...findings } : { ...findings, ...result };
    return [{ result: studied, rating: isUnrated && this.rate(result) }];
  }

  /** A Result can't wait for `study`, which also has the coach play. */
  private withPar(result: Result): Result {
    if (!isSolo(result) || !awaitsPar(result)) return result;
    const { options, seed } = result;
    const code = makeDealCode(result);
    const par = this.pars.get(code) ?? ANALYSES[options.game].study(options, seed, []).par;
    this.pars.set(code, par);
    return { ...result, par };
  }

  private rate({ options, seed }: SoloResult): Rating {
    const code = makeDealCode({ options, seed });
    const rating = this.ratings.get(code) ?? ANALYSES[options.game].rate(options, seed);
    this.ratings.set(code, rating);
    return rating;
  }

  private async withRaces(entries: readonly Entry[]): Promise<PastGame[]> {
    await loadRules();
    const ids = entries.map(({ result }) => result.id);
    const saves = await readEach(this.repository, "game", ids);
    const challengers = new Map(saves.map((save) => [save.id, challengersOf(save)]));
    return entries.map((entry) => {
      const races = (challengers.get(entry.result.id) ?? []).map((challenger) => ({
        name: challenger.name,
        verdict: verdictOn(entry.result, challenger),
      }));
      return { ...entry, races };
    });
  }

  private async entries(): Promise<Entry[]> {
    return entriesOf(await this.repository.list("result"), await this.repository.list("rating"));
  }
}

async function storeStudied(records: Records, batch: readonly Studied[]): Promise<number> {
  const ids: string[] = [];
  await records.fetch(
    "result",
    batch.map(({ result }) => result.id),
  );
  for (const { result, rating } of batch) {
    const [stored, code] = [
      ifReadable(await records.get("result", result.id)),
      makeDealCode(result),
    ];
    // What was erased meanwhile must not come back.
    if (!stored) continue;
    // A race may have gained its places meanwhile.
    if (!isStudied(stored)) records.put("result", result.id, { ...result, lineup: stored.lineup });
    if (rating) records.put("rating", code, { id: code, ...rating });
    ids.push(result.id);
  }
  if (ids.length > 0) await noteResults(records, ids);
  return ids.length;
}

class Queue {
  private last: Promise<unknown> = Promise.resolve();

  run<T>(work: () => Promise<T>): Promise<T> {
    const done = this.last.then(work);
    this.last = done.catch(() => undefined);
    return done;
  }
}
