import {
  type Collected,
  decode,
  encode,
  ifReadable,
  isNewer,
  keyOf,
  parseKey,
  type RecordKind,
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
  /** Those of them that have been decoded, so that none is checked twice. */
  private readonly checked = new Map<string, unknown>();

  constructor(private readonly tx: Transaction) {}

  /** Asks for several records at once, since each wait can queue behind a frame. */
  async fetch(kind: RecordKind, ids: readonly string[]): Promise<void> {
    await Promise.all(ids.map((id) => this.raw(keyOf(kind, id))));
  }

  async get<K extends RecordKind>(
    kind: K,
    id?: string,
  ): Promise<RecordOf<K> | Unreadable | undefined> {
    const key = keyOf(kind, id);
    const raw = await this.raw(key);
    if (raw !== undefined && !this.checked.has(key)) this.checked.set(key, decode(kind, id, raw));
    return this.checked.get(key) as RecordOf<K> | Unreadable | undefined;
  }

  /** Those of these records that are there, and readable. */
  async getEach<K extends RecordKind>(kind: K, ids: readonly string[]): Promise<RecordOf<K>[]> {
    const found = await Promise.all(ids.map((id) => this.get(kind, id)));
    return found.map(ifReadable).filter((record) => record !== undefined) as RecordOf<K>[];
  }

  async hasAny(kind: RecordKind): Promise<boolean> {
    return (await this.tx.list(keyOf(kind, ""), { size: 1 })).length > 0;
  }

  /** Every record of a kind that this release can read, or those whose id starts with `start`. */
  async list<K extends RecordKind>(kind: K, start = "", most?: number): Promise<RecordOf<K>[]> {
    return readable(kind, await this.tx.list(keyOf(kind, start), { size: most }));
  }

  put<K extends RecordKind>(kind: K, id: string | undefined, record: RecordOf<K>): void {
    this.write(keyOf(kind, id), encode(record));
    this.checked.set(keyOf(kind, id), record);
  }

  /** Adds a record that never changes once written, and says whether it was needed. */
  async addOnce<K extends "result" | Collected>(kind: K, record: RecordOf<K>): Promise<boolean> {
    const mine = await this.get(kind, record.id);
    if (isNewer(mine) || ifReadable(mine)) return false;
    if (mine) await this.setAside(kind, record.id);
    this.put(kind, record.id, record);
    return true;
  }

  delete(kind: RecordKind, id?: string): void {
    this.write(keyOf(kind, id), undefined);
  }

  /** Moves a damaged record out of the way. It stays in storage, and goes into backups. */
  async setAside(kind: RecordKind, id: string): Promise<void> {
    this.write(setAsideKey(keyOf(kind, id)), await this.raw(keyOf(kind, id)));
    this.delete(kind, id);
  }

  /** Takes in a record that was set aside on another device. */
  async keepAside(key: string, raw: unknown): Promise<void> {
    if ((await this.raw(key)) === undefined) this.write(key, raw);
  }

  /** A record just as it is stored. */
  async raw(key: string): Promise<unknown> {
    if (!this.known.has(key)) this.known.set(key, await this.tx.get(key));
    return this.known.get(key);
  }

  private write(key: string, raw: unknown): void {
    this.writes++;
    this.known.set(key, raw);
    this.checked.delete(key);
    if (raw === undefined) this.tx.delete(key);
    else this.tx.set(key, raw);
  }
}

export function readable<K extends RecordKind>(
  kind: K,
  entries: [string, unknown][],
): RecordOf<K>[] {
  return entries.flatMap(([key, raw]) => {
    const place = parseKey(key);
    const record = place.kind === kind && ifReadable(decode(kind, place.id, raw));
    return record ? [record] : [];
  });
}
