/** A key-value store shared by every tab. The platform backs it with IndexedDB. */
export interface Store {
  /**
   * Runs `work` all or nothing. It may be run twice, and must await nothing but the transaction,
   * which would otherwise close.
   */
  transact<T>(work: (tx: Transaction) => Promise<T>, mode?: Mode): Promise<T>;
  /** Tells the other tabs that something changed. */
  announce(news: News): void;
  listen(listener: (news: News) => void): void;
}

/** A "strict" transaction ends only once it is on the disk, and so outlasts a power cut. */
export type Mode = "readonly" | "strict";

export interface Transaction {
  get(key: string): Promise<unknown>;
  /** The keys that start with `prefix`, in order, with their values. */
  list(prefix: string, page?: Page): Promise<[string, unknown][]>;
  set(key: string, value: unknown): void;
  delete(key: string): void;
  clear(): void;
}

export interface Page {
  /** The last key of the page before. */
  after?: string;
  size?: number;
}

/** "history" is a change that the statistics would show. */
export type News = "changed" | "history" | "erased";

/** How long storage may stay silent before the app goes on without it. */
export const PATIENCE_MS = 1300;
