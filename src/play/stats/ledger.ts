import { Game, solvePar } from "../../engine/index.ts";
import { prefixOf } from "../codes.ts";
import { type Result, ResultSchema } from "../results.ts";
import type { Options } from "../save.ts";
import { findsOf } from "../set-review.ts";
import { DIGEST, GAME, RESULT } from "../storage/keys.ts";
import { listRecords, readGame, Unreadable } from "../storage/records.ts";
import type { Store } from "../storage/store.ts";
import { kindRows } from "./blind-spots.ts";
import { type Digest, digestOf, type Entry, entriesOf } from "./digest.ts";

/** Few enough that a game's own writes never wait long behind a batch. */
const BATCH = 25;

/** Reads every result, so it runs in the worker. */
export class Ledger {
  private studying: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: Store) {}

  /** The statistics as the results stand now. They are stored for their next opening. */
  async digest(): Promise<Digest & { unstudied: number }> {
    const results = await this.results();
    const digest = digestOf(results);
    const [witness] = results;
    await this.store
      .transact(async (tx) => {
        // If the results were erased meanwhile, their digest must not outlive them.
        if (witness && (await tx.get(RESULT + witness.id))) tx.set(DIGEST, digest);
      })
      .catch(() => undefined); // Full storage only makes the next opening slower.
    return { ...digest, unstudied: results.filter(isUnstudied).length };
  }

  async history(options: Options, length: number): Promise<Entry[]> {
    const results = (await this.results()).filter(
      (result) => prefixOf(result.options) === prefixOf(options),
    );
    return entriesOf(results).slice(0, length);
  }

  /** Adds par, or the kinds of set taken, to each result that lacks it. */
  study(): Promise<Digest> {
    const studied = this.studying.then(async () => {
      const pending = (await this.results())
        .filter(isUnstudied)
        .sort((a, b) => b.endedAt - a.endedAt);
      for (let i = 0; i < pending.length; i += BATCH)
        await this.studyBatch(pending.slice(i, i + BATCH));
      return this.digest();
    });
    this.studying = studied.catch(() => undefined);
    return studied;
  }

  private async studyBatch(results: readonly Result[]): Promise<void> {
    const games = await this.store.transact(
      (tx) => Promise.all(results.map(({ id }) => tx.get(GAME + id))),
      "readonly",
    );
    const studied = results.map((result, i) => ({ ...result, ...findings(result, games[i]) }));
    await this.store.transact((tx) =>
      Promise.all(
        studied.map(
          async (result) =>
            (await tx.get(RESULT + result.id)) && tx.set(RESULT + result.id, result),
        ),
      ),
    );
  }

  private results(): Promise<Result[]> {
    return this.store.transact((tx) => listRecords(tx, RESULT, ResultSchema), "readonly");
  }
}

function isUnstudied({ par, kinds }: Result): boolean {
  return !par && !kinds;
}

function findings({ options, seed }: Result, stored: unknown): Pick<Result, "par" | "kinds"> {
  if (options.game === "rummy") {
    const { order, dice } = Game.dealOf(options.ranks, seed);
    return { par: solvePar(order, dice).rounds };
  }
  const game = readGame(stored);
  return {
    kinds:
      game instanceof Unreadable ? [] : kindRows(findsOf(options.mode, game.state.peek().save)),
  };
}
