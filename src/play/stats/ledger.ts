import type { Rating } from "../game/description.ts";
import { ANALYSES } from "../games/analyses.ts";
import { makeDealCode, type NamedDeal, prefixOf } from "../games/codes.ts";
import { FindingsSchema, isSolo, type Options } from "../games/list.ts";
import { type Medal, medalFor } from "../games/medals.ts";
import type { Result, SoloResult } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import { challengersOf, verdictOn } from "../links/race.ts";
import { checkGame, ifReadable, isNewer } from "../storage/formats.ts";
import type { Repository } from "../storage/repository.ts";
import { runningTally } from "./contests.ts";
import {
  type DealTargets,
  type Digest,
  digestOf,
  type Entry,
  entriesOf,
  targetsOf,
} from "./digest.ts";
import { counts, inOrderPlayed, repeatsAmong, type Standing, standingOf } from "./standing.ts";

/** Few enough that a game's own writes never wait long behind a batch. */
const BATCH = 25;

export interface Award extends Rating {
  medal: Medal | undefined;
}

/** Reads every result, so it runs in the worker. */
export class Ledger {
  private studying: Promise<unknown> = Promise.resolve();
  /** By deal code. A game that has just ended is both awarded and studied, and the coach is slow. */
  private readonly ratings = new Map<string, Rating>();

  constructor(private readonly repository: Repository) {}

  async standing(result: Result): Promise<Standing> {
    return standingOf(result, await this.results());
  }

  /** The medal of a result, stored or not, and what each medal takes on its deal. */
  async award(result: SoloResult): Promise<Award> {
    const { isRepeat } = await this.standing(result);
    const stored = await this.repository.read((records) =>
      records.get("rating", makeDealCode(result)),
    );
    const { targets, par } = ifReadable(stored) ?? this.rate(result);
    return {
      targets,
      par,
      medal: counts(result, isRepeat) ? medalFor(result, targets) : undefined,
    };
  }

  /** The wins of each of a game's players, in all their games together. */
  async runningTally(result: Result): Promise<number[]> {
    return runningTally(result, await this.results());
  }

  /** The results of one deal, oldest first. */
  async playsOf(deal: NamedDeal): Promise<Result[]> {
    const code = makeDealCode(deal);
    return inOrderPlayed((await this.results()).filter((result) => makeDealCode(result) === code));
  }

  /** The statistics as the results stand now. They are stored for their next opening. */
  async digest(): Promise<Digest & { unstudied: number }> {
    const [results, rated] = await Promise.all([this.results(), this.rated()]);
    const digest = digestOf(results, rated);
    for (const board of digest.boards) board.history = await this.withRaces(board.history);
    const [witness] = results;
    await this.repository
      .change(async (records) => {
        // If the results were erased meanwhile, their digest must not outlive them.
        if (witness && (await records.get("result", witness.id)))
          records.put("digest", undefined, digest);
      })
      .catch(() => undefined); // Full storage only makes the next opening slower.
    const solo = results.filter(isSolo);
    const unstudied = new Set([...solo.filter(isUnstudied), ...unrated(solo, rated)]);
    return { ...digest, unstudied: unstudied.size };
  }

  async history(options: Options, length: number): Promise<Entry[]> {
    const entries = entriesOf(await this.results(), await this.rated()).filter(
      ({ result }) => prefixOf(result.options) === prefixOf(options),
    );
    return this.withRaces(entries.slice(0, length));
  }

  /** Every game that has ended, alone or with others, newest first. */
  async wholeHistory(): Promise<Entry[]> {
    return this.withRaces(entriesOf(await this.results(), await this.rated()));
  }

  /** Adds its game's findings, such as par, to each result that lacks them, and rates its deal. */
  study(): Promise<Digest> {
    const studied = this.studying.then(async () => {
      const results = (await this.results()).filter(isSolo).sort((a, b) => b.endedAt - a.endedAt);
      const pending = results.filter(isUnstudied);
      for (let i = 0; i < pending.length; i += BATCH)
        await this.studyBatch(pending.slice(i, i + BATCH));
      // One at a time, so that other jobs get their turn between long games.
      for (const result of unrated(results, await this.rated())) await this.storeRating(result);
      return this.digest();
    });
    this.studying = studied.catch(() => undefined);
    return studied;
  }

  private async studyBatch(results: readonly SoloResult[]): Promise<void> {
    const saves = await this.savesOf(results);
    const studied = results.map((result, i) => {
      const { options, seed } = result;
      const log = (saves[i] && ifReadable(checkGame(saves[i])))?.save.log ?? [];
      return { ...result, ...ANALYSES[options.game].study(options, seed, log) };
    });
    await this.repository.change(async (records) => {
      await records.fetch(
        "result",
        results.map(({ id }) => id),
      );
      for (const result of studied)
        if (
          ifReadable(await records.get("result", result.id)) &&
          !isNewer(await records.get("game", result.id))
        )
          records.put("result", result.id, result);
    });
  }

  private async storeRating(result: SoloResult): Promise<void> {
    const id = makeDealCode(result);
    const rating = { id, ...this.rate(result) };
    await this.repository.change(async (records) => {
      if (await records.get("result", result.id)) records.put("rating", id, rating);
    });
  }

  private rate({ options, seed }: SoloResult): Rating {
    const code = makeDealCode({ options, seed });
    const rating = this.ratings.get(code) ?? ANALYSES[options.game].rate(options, seed);
    this.ratings.set(code, rating);
    return rating;
  }

  private async rated(): Promise<DealTargets> {
    return new Map((await this.repository.list("rating")).map(({ id, targets }) => [id, targets]));
  }

  private async withRaces(entries: readonly Entry[]): Promise<Entry[]> {
    const saves = await this.savesOf(entries.map(({ result }) => result));
    return entries.map((entry, i) => {
      const challengers = saves[i] ? challengersOf(saves[i]) : [];
      const races = challengers.map((challenger) => ({
        name: challenger.name,
        verdict: verdictOn(entry.result, challenger),
      }));
      return { ...entry, races };
    });
  }

  private savesOf(results: readonly Result[]): Promise<(Save | undefined)[]> {
    return this.repository.read((records) =>
      Promise.all(results.map(async ({ id }) => ifReadable(await records.get("game", id)))),
    );
  }

  private results(): Promise<Result[]> {
    return this.repository.list("result");
  }
}

/** The results that may have earned a medal, on a deal whose targets are not known yet. */
function unrated(results: readonly SoloResult[], rated: DealTargets): SoloResult[] {
  const repeats = repeatsAmong(results);
  return results.filter(
    (result) => counts(result, repeats.has(result)) && !targetsOf(result, rated),
  );
}

function isUnstudied(result: Result): boolean {
  return !Object.keys(FindingsSchema.entries).some((finding) => finding in result);
}
