import {
  decode,
  encode,
  ifReadable,
  isNewer,
  type Kind,
  keyOf,
  parseKey,
  type RecordOf,
  setAsideKey,
  type Unreadable,
} from "./formats.ts";
import type { Transaction } from "./store.ts";

/** The stored records, by kind and id, as one transaction sees them. */
export class Records {
  /** How many records have been written. */
  writes = 0;
  /** What has been read or written, so that no key is waited for twice. */
  private readonly known = new Map<string, unknown>();
  private knowsAll = false;

  constructor(private readonly tx: Transaction) {}

  /** Asks for several records at once. Each wait can queue behind a frame, while a move is unsafe. */
  async fetch(wanted: readonly [Kind, string][]): Promise<void> {
    await Promise.all(wanted.map(([kind, id]) => this.raw(keyOf(kind, id))));
  }

  /** Every record by its key, just as it is stored. */
  async fetchAll(): Promise<ReadonlyMap<string, unknown>> {
    if (!this.knowsAll) for (const [key, raw] of await this.tx.list("")) this.known.set(key, raw);
    this.knowsAll = true;
    return this.known;
  }

  /** If the record is still the `expected` one, that is given back without being checked again. */
  async get<K extends Kind>(
    kind: K,
    id?: string,
    expected?: RecordOf<K>,
  ): Promise<RecordOf<K> | Unreadable | undefined> {
    const raw = await this.raw(keyOf(kind, id));
    if (raw === undefined) return undefined;
    const isExpected = expected && JSON.stringify(raw) === JSON.stringify(encode(kind, expected));
    return isExpected ? expected : decode(kind, id, raw);
  }

  /** Every record of a kind that this release can read. */
  async list<K extends Kind>(kind: K): Promise<RecordOf<K>[]> {
    const entries = this.knowsAll ? [...this.known] : await this.tx.list(keyOf(kind, ""));
    return readable(kind, entries);
  }

  put<K extends Kind>(kind: K, id: string | undefined, record: RecordOf<K>): void {
    this.write(keyOf(kind, id), encode(kind, record));
  }

  /** Adds a record that never changes once written, and says whether it was needed. */
  async addOnce<K extends "result" | "drill" | "star">(
    kind: K,
    record: RecordOf<K>,
  ): Promise<boolean> {
    const mine = await this.get(kind, record.id);
    if (isNewer(mine) || ifReadable(mine)) return false;
    if (mine) await this.setAside(kind, record.id);
    this.put(kind, record.id, record);
    return true;
  }

  delete(kind: Kind, id: string): void {
    this.write(keyOf(kind, id), undefined);
  }

  /** Moves a damaged record out of the way. It stays in storage, and goes into backups. */
  async setAside(kind: Kind, id: string): Promise<void> {
    this.write(setAsideKey(keyOf(kind, id)), await this.raw(keyOf(kind, id)));
    this.delete(kind, id);
  }

  /** Takes in a record that was set aside on another device. */
  async keepAside(key: string, raw: unknown): Promise<void> {
    if ((await this.raw(key)) === undefined) this.write(key, raw);
  }

  private async raw(key: string): Promise<unknown> {
    if (!this.knowsAll && !this.known.has(key)) this.known.set(key, await this.tx.get(key));
    return this.known.get(key);
  }

  private write(key: string, raw: unknown): void {
    this.writes++;
    this.known.set(key, raw);
    if (raw === undefined) this.tx.delete(key);
    else this.tx.set(key, raw);
  }
}

export function readable<K extends Kind>(kind: K, entries: [string, unknown][]): RecordOf<K>[] {
  return entries.flatMap(([key, raw]) => {
    const place = parseKey(key);
    const record = place.kind === kind && ifReadable(decode(kind, place.id, raw));
    return record ? [record] : [];
  });
}
