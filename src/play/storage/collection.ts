import { signal } from "@preact/signals-core";
import type { Collected, RecordOf } from "./formats.ts";
import type { Repository } from "./repository.ts";
import { Synced } from "./synced.ts";

/** Stores records that never change once they are written. */
export class Collection<K extends Collected> extends Synced {
  /** Those that this window has added. They count at once, stored or not. */
  readonly added = signal<readonly RecordOf<K>[]>([]);
  /** Those of them that storage has yet to take. */
  pending: readonly RecordOf<K>[] = [];

  constructor(
    readonly kind: K,
    repository: Repository,
  ) {
    super(repository);
  }

  add(record: RecordOf<K>): void {
    this.pending = [...this.pending, record];
    this.added.value = [...this.added.peek(), record];
    void this.sync();
  }

  /** Drops what was never stored too, so that none is written after an erase. */
  forget(): void {
    this.added.value = this.pending = [];
  }

  protected async exchange(): Promise<void> {
    if (this.pending.length === 0) return;
    const written = await this.repository.transact(async (records) => {
      const written = this.pending;
      for (const record of written) await records.addOnce(this.kind, record);
      return written;
    }, "strict");
    this.pending = this.pending.filter((record) => !written.includes(record));
    this.repository.announce("changed");
  }
}
