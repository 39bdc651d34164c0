import { hasEnded } from "../game/played.ts";
import type { Save } from "../games/save.ts";
import { readInPages } from "../storage/each.ts";
import { keyOf, parseKey } from "../storage/formats.ts";
import { Records, readable } from "../storage/records.ts";
import type { Repository } from "../storage/repository.ts";
import type { Transaction } from "../storage/store.ts";
import { Origins } from "./origins.ts";
import { erasedIn, finishImport, mergeNext } from "./staging.ts";

/** A copy of the store in memory. Work on it holds no transaction, and changes nothing stored. */
export class Snapshot implements Transaction {
  readonly raw = new Map<string, unknown>();
  readonly records = new Records(this);

  /** Reads the store a page at a time, so games go on being played meanwhile. */
  static async of(repository: Repository): Promise<Snapshot> {
    await finishImport(repository).catch(() => undefined);
    const snapshot = new Snapshot();
    const erased = await repository.read(erasedIn);
    for await (const page of repository.pages(""))
      for (const [key, raw] of page) snapshot.set(key, raw);
    await snapshot.catchUp(repository);
    if ((await repository.read(erasedIn)) !== erased) throw new Error("The data has been erased");
    // An import that full storage has held up belongs to the player all the same.
    if (snapshot.raw.has(keyOf("import"))) {
      const origins = snapshot.origins();
      while (await mergeNext(snapshot.records, origins));
    }
    return snapshot;
  }

  origins(): Origins {
    return new Origins().addStored([...this.raw]);
  }

  async get(key: string): Promise<unknown> {
    return this.raw.get(key);
  }

  async list(prefix: string): Promise<[string, unknown][]> {
    return [...this.raw].filter(([key]) => key.startsWith(prefix));
  }

  set(key: string, value: unknown): void {
    this.raw.set(key, value);
  }

  delete(key: string): void {
    this.raw.delete(key);
  }

  clear(): void {
    this.raw.clear();
  }

  /**
   * Games are read before results and slots, which may so tell of a game that has begun or ended
   * since. Each such game is read again, together with its result.
   */
  private async catchUp(repository: Repository): Promise<void> {
    const named = [
      ...(await this.list(keyOf("result", ""))).map(([key]) => parseKey(key).id),
      ...readable("slot", await this.list(keyOf("slot", ""))).flatMap(({ games }) => games),
    ];
    const ids = [...new Set(named)].filter(
      (id) => !hasEnded({ ...(this.raw.get(keyOf("game", id)) as Save) }),
    );
    const found = await readInPages(repository, ids, (records, page) => {
      const keys = page.flatMap((id) => [keyOf("game", id), keyOf("result", id)]);
      return Promise.all(keys.map(async (key) => ({ key, raw: await records.raw(key) })));
    });
    for (const { key, raw } of found) if (raw !== undefined) this.set(key, raw);
  }
}
