import { vi } from "vitest";
import { Library } from "../../../src/play/storage/library.ts";
import { Repository } from "../../../src/play/storage/repository.ts";
import { PATIENCE_MS } from "../../../src/play/storage/store.ts";
import { RETRY_MS } from "../../../src/play/storage/synced.ts";

/** Lets everything happen that needs no time. Like the rest of this file, it needs fake timers. */
export const settle = () => vi.advanceTimersByTimeAsync(0);
export const awaitRetry = () => vi.advanceTimersByTimeAsync(PATIENCE_MS + RETRY_MS);

/** Puts a slot on a window's table, and gives it once storage has had its chance to answer. */
export async function turnTo(library, name) {
  const slot = library.turnTo(name);
  void slot.takeOver();
  await settle();
  return slot;
}

/** Records in memory that tabs share, one transaction at a time, as in IndexedDB. */
export class Browser {
  records = new Map();
  /** The key of every committed write, in order. */
  writes = [];
  stores = [];
  queue = Promise.resolve();
  /** If there is a list, requests wait in it to be answered, each in a task of its own. */
  unanswered = undefined;

  async answer(requests) {
    for (let i = 0; i < requests && this.unanswered.length > 0; i++) {
      this.unanswered.shift()();
      await settle();
    }
  }

  async request() {
    if (this.unanswered) await new Promise((answer) => this.unanswered.push(answer));
  }

  open(fault = undefined) {
    const store = this.connect(fault);
    const library = new Library(new Repository(store));
    void library.settings.sync();
    return Object.assign(library, { store });
  }

  connect(fault = undefined) {
    const store = new TabStore(this, fault);
    this.stores.push(store);
    return store;
  }

  /** Opens a tab, and gives one of its slots once storage has had its chance to answer. */
  async openSlot(name, fault = undefined) {
    const library = this.open(fault);
    return { library, slot: await turnTo(library, name), store: library.store };
  }

  keys(prefix) {
    return [...this.records.keys()].filter((key) => key.startsWith(prefix));
  }
}

class TabStore {
  /** A deaf tab misses news, as a frozen one does. */
  deaf = false;
  listeners = [];
  hung = [];

  /** "blocked" refuses everything, "full" only writes, and "silent" answers after `recover`. */
  constructor(browser, fault) {
    this.browser = browser;
    this.fault = fault;
  }

  recover() {
    this.fault = undefined;
    for (const resume of this.hung.splice(0)) resume();
  }

  async transact(work) {
    if (this.fault === "silent") await new Promise((resume) => this.hung.push(resume));
    if (this.fault === "blocked") throw new Error("Storage is blocked");
    const turn = this.browser.queue.then(() => this.run(work));
    this.browser.queue = turn.catch(() => {});
    return turn;
  }

  async run(work) {
    // Tabs that undo each other's writes for ever should fail a test, not hang it.
    if (this.browser.writes.length > 1000) throw new Error("The tabs never come to rest");
    const draft = new Map(this.browser.records);
    const writes = [];
    const result = await work({
      get: (key) => {
        const found = structuredClone(draft.get(key));
        return this.browser.request().then(() => found);
      },
      async list(prefix, { after = "", size = Infinity } = {}) {
        const keys = [...draft.keys()].filter((key) => key.startsWith(prefix) && key > after);
        return structuredClone(
          keys
            .sort()
            .slice(0, size)
            .map((key) => [key, draft.get(key)]),
        );
      },
      clear: () => draft.clear(),
      set(key, value) {
        draft.set(key, structuredClone(value));
        writes.push(key);
      },
      delete: (key) => draft.delete(key),
    });
    await this.browser.request();
    if (this.fault === "full" && writes.length > 0) throw new Error("Storage is full");
    this.browser.records = draft;
    this.browser.writes.push(...writes);
    this.browser.onCommit?.();
    return result;
  }

  announce(news) {
    const hearers = this.browser.stores.filter((store) => store !== this && !store.deaf);
    for (const listener of hearers.flatMap((store) => store.listeners)) listener(news);
  }

  listen(listener) {
    this.listeners.push(listener);
  }
}
