import { promisifyRequest } from "idb-keyval";
import {
  type Mode,
  type News,
  PATIENCE_MS,
  type Store,
  type Transaction,
} from "../play/storage/store.ts";

const NAME = "sets-and-runs";
const STORE = "records";

/** Has the browser open the database, which is slow the first time, and tells if there was none. */
export function warmDatabase(onNew: () => void): void {
  try {
    const request = indexedDB.open(NAME);
    request.onupgradeneeded = () => {
      request.result.createObjectStore(STORE);
      onNew();
    };
    request.onsuccess = () => request.result.close();
  } catch {
    // Storage is blocked. The app says so once a game can't be saved.
  }
}

/** The store in IndexedDB, with a channel to the other tabs. */
export class Database implements Store {
  private connection: Promise<IDBDatabase> | undefined;
  private readonly channel = openChannel();
  private readonly underWay = new Set<IDBTransaction>();
  /** Pending while the page is in the back-forward cache. */
  private thawed: Promise<unknown> | undefined;

  /** WebKit freezes a page's transactions with it, and their locks shut out every other page. */
  freezeUntil(thawed: Promise<unknown>): void {
    this.thawed = thawed;
    for (const transaction of this.underWay) {
      try {
        transaction.abort();
      } catch {
        // It is committing already.
      }
    }
  }

  async transact<T>(work: (tx: Transaction) => Promise<T>, mode?: Mode): Promise<T> {
    await this.thawed;
    try {
      return await this.attempt(work, mode);
    } catch {
      await this.thawed;
      // iOS drops connections in the background without saying so; only a fresh one works again.
      this.reconnect();
      return this.attempt(work, mode);
    }
  }

  announce(news: News): void {
    this.channel?.postMessage(news);
  }

  listen(listener: (news: News) => void): void {
    this.channel?.addEventListener("message", (event) => listener(event.data));
  }

  private async attempt<T>(work: (tx: Transaction) => Promise<T>, mode?: Mode): Promise<T> {
    // A connection that never answers is of no more use than one that fails.
    const silence = setTimeout(() => this.reconnect(), PATIENCE_MS);
    try {
      this.connection ??= connect();
      const transaction = (await this.connection).transaction(
        STORE,
        mode === "readonly" ? mode : "readwrite",
        { durability: mode === "strict" ? mode : "default" },
      );
      this.underWay.add(transaction);
      return await runIn(transaction, work).finally(() => this.underWay.delete(transaction));
    } finally {
      clearTimeout(silence);
    }
  }

  private reconnect(): void {
    // Or each retry would leave one open for good. Closing lets its transactions finish first.
    this.connection?.then((old) => old.close()).catch(() => undefined);
    this.connection = undefined;
  }
}

function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined; // Firefox refuses when cookies are blocked, and then there is no storage either.
  }
}

function connect(): Promise<IDBDatabase> {
  const request = indexedDB.open(NAME);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  return promisifyRequest(request);
}

async function runIn<T>(
  transaction: IDBTransaction,
  work: (tx: Transaction) => Promise<T>,
): Promise<T> {
  const store = transaction.objectStore(STORE);
  // An open connection would block another tab from deleting or upgrading the database.
  transaction.db.onversionchange = () => transaction.db.close();
  const working = work({
    get: (key) => promisifyRequest(store.get(key)),
    set: (key, value) => void store.put(value, key),
    delete: (key) => void store.delete(key),
    clear: () => void store.clear(),
    async list(prefix, page) {
      const range = IDBKeyRange.bound(page?.after ?? prefix, `${prefix}\uffff`, !!page?.after);
      const [keys, values] = await Promise.all([
        promisifyRequest(store.getAllKeys(range, page?.size)),
        promisifyRequest(store.getAll(range, page?.size)),
      ]);
      return keys.map((key, i) => [key as string, values[i]]);
    },
  }).then(
    (result) => {
      // Left alone, it would commit only after this busy thread had heard back from every write.
      transaction.commit();
      return result;
    },
    (error) => {
      // Otherwise what was written before the failure would be committed.
      transaction.abort();
      throw error;
    },
  );
  const [result] = await Promise.all([working, promisifyRequest(transaction)]);
  return result;
}
