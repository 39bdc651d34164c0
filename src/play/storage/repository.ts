import { signal } from "@preact/signals-core";
import { newId } from "../game/fields.ts";
import { ifReadable, keyOf, type RecordKind, type RecordOf } from "./formats.ts";
import { Records, readable } from "./records.ts";
import { type Mode, type News, PATIENCE_MS, type Store, type Transaction } from "./store.ts";

type Work<T> = (records: Records) => Promise<T>;

/** Few enough that a move never waits long behind a page of them. */
export const PAGE_SIZE = 500;

type Entries = [key: string, raw: unknown][];

/** The one door to storage. */
export class Repository {
  /** The latest news, from this tab or another. It is a new object each time. */
  readonly news = signal<{ is: News; isOwn: boolean } | undefined>();
  /** The last erase that this tab knows of. It has none until storage has answered. */
  private erased: { mark?: string } | undefined;

  constructor(private readonly store: Store) {
    store.listen((is) => {
      this.news.value = { is, isOwn: false };
    });
  }

  announce(is: News): void {
    this.store.announce(is);
    this.news.value = { is, isOwn: true };
  }

  /** Runs `work` all or nothing, whenever storage answers. It may be run more than once. */
  async transact<T>(work: Work<T>, mode?: Mode): Promise<T> {
    const before = this.erased;
    try {
      return await this.store.transact((tx) => this.unlessErased(new Records(tx), work), mode);
    } catch (error) {
      if (before && before !== this.erased) return this.transact(work, mode);
      throw error;
    }
  }

  /** Writes with no read first, and so commits at once, even in a page that is being closed. */
  jot(write: (records: Records) => void): void {
    this.store.transact(async (tx) => write(new Records(tx))).catch(() => undefined);
  }

  /** Reads for as long as it takes, but rejects if storage does not answer at all. */
  read<T>(work: Work<T>): Promise<T> {
    return this.promptly((tx) => work(new Records(tx)), "readonly");
  }

  /** What `work` would do. Nothing is written. */
  rehearse<T>(work: Work<T>): Promise<T> {
    return this.promptly((tx) => work(new Records({ ...tx, set() {}, delete() {} })), "readonly");
  }

  /** Changes things now or fails. Left waiting, an erase or an import could run long after its error was shown. */
  change<T>(work: Work<T>, mode?: "strict"): Promise<T> {
    return this.promptly((tx) => work(new Records(tx)), mode);
  }

  /** Every readable record of a kind, or those whose id starts with `start`. */
  async list<K extends RecordKind>(kind: K, start = ""): Promise<RecordOf<K>[]> {
    const records: RecordOf<K>[] = [];
    for await (const page of this.pages(keyOf(kind, start))) records.push(...readable(kind, page));
    return records;
  }

  /** The records whose keys start with `prefix`, a page to a transaction. */
  async *pages(prefix: string): AsyncGenerator<Entries> {
    let page: Entries = [];
    do {
      const next = { after: page.at(-1)?.[0], size: PAGE_SIZE };
      page = await this.promptly((tx) => tx.list(prefix, next), "readonly");
      yield page;
    } while (page.length === PAGE_SIZE);
  }

  async erase(): Promise<void> {
    const erased = { mark: newId() };
    await this.promptly(async (tx) => {
      tx.clear();
      new Records(tx).put("erased", undefined, erased);
    }, "strict");
    this.erased = erased;
    this.announce("erased");
  }

  /** Aborts the work if the data has been erased since this tab last looked, and tells the tab to forget it. */
  private async unlessErased<T>(records: Records, work: Work<T>): Promise<T> {
    const check = async (): Promise<void> => {
      const found = ifReadable(await records.get("erased"));
      // Storage that the browser has cleared has no mark, and gets the open games back.
      const isNews = this.erased && found && found.mark !== this.erased.mark;
      if (isNews || !this.erased) this.erased = found ?? {};
      if (!isNews) return;
      this.news.value = { is: "erased", isOwn: false };
      throw new Error("The data has been erased");
    };
    const [, outcome] = await Promise.all([check(), work(records)]);
    return outcome;
  }

  protected promptly<T>(work: (tx: Transaction) => Promise<T>, mode?: Mode): Promise<T> {
    return new Promise((resolve, reject) => {
      let isLate = false;
      const patience = setTimeout(() => {
        isLate = true;
        reject(new Error("Storage does not answer"));
      }, 2 * PATIENCE_MS);
      const working = this.store.transact(async (tx) => {
        // A transaction is given at once, but does not start until those before it have ended.
        if (mode !== "readonly") await tx.get(keyOf("erased"));
        if (isLate) throw new Error("Storage answered too late");
        clearTimeout(patience);
        return work(tx);
      }, mode);
      working.then(resolve, reject).finally(() => clearTimeout(patience));
    });
  }
}
