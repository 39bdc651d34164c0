import { finishImport } from "./backup/staging.ts";
import type { RecordKind, RecordOf } from "./storage/formats.ts";
import { Repository } from "./storage/repository.ts";
import type { Mode, Transaction } from "./storage/store.ts";

/** Storage that does not answer must not hold up a hint or a deal. */
export const LONGEST_TURN_MS = 500;

/**
 * A transaction stays open, and shuts out every move, for as long as its thread is busy with
 * anything. So the worker's jobs take turns, and none works while another's transaction is open.
 */
export class WorkerRepository extends Repository {
  /** Those who wait for the turn, while someone has it. */
  private waiting: (() => void)[] | undefined;

  async inTurn<T>(work: () => T | Promise<T>): Promise<T> {
    const { waiting } = this;
    if (waiting) await new Promise<void>((start) => waiting.push(start));
    this.waiting ??= [];
    const working = (async () => work())();
    void new Promise<void>((end) => {
      const limit = setTimeout(end, LONGEST_TURN_MS);
      void Promise.allSettled([working]).then(() => end(clearTimeout(limit)));
    }).then(() => this.passTurn());
    return working;
  }

  /** No list shows a part of an import, unless storage can't take the rest. */
  override async list<K extends RecordKind>(kind: K, start?: string): Promise<RecordOf<K>[]> {
    await finishImport(this).catch(() => undefined);
    return super.list(kind, start);
  }

  protected override promptly<T>(work: (tx: Transaction) => Promise<T>, mode?: Mode): Promise<T> {
    return this.inTurn(() => super.promptly(work, mode));
  }

  /** In a task of its own, so that all that a job does with what it has read comes first. */
  private passTurn(): void {
    const next = this.waiting?.shift();
    if (next) setTimeout(next);
    else this.waiting = undefined;
  }
}
