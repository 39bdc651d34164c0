import { signal } from "@preact/signals-core";
import type { RecordOf } from "./formats.ts";
import type { Repository } from "./repository.ts";
import { Synced } from "./synced.ts";

/** Records that never change once they are written. One counts at once, stored or not. */
export class Collection<K extends "star" | "drill"> extends Synced {
  /** Nothing is read until a screen shows it, so that no game waits behind it at a start. */
  readonly all = signal<readonly RecordOf<K>[]>([], {
    watched: () => queueMicrotask(() => this.sync()),
  });
  /** Those that storage has yet to take. */
  pending: readonly RecordOf<K>[] = [];

  constructor(
    private readonly kind: K,
    repository: Repository,
  ) {
    super(repository);
  }

  add(record: RecordOf<K>): void {
    if (this.all.peek().some(({ id }) => id === record.id)) return;
    this.pending = [...this.pending, record];
    this.show(this.all.peek());
    void this.sync();
  }

  /** Drops what was never stored too, so that none is written after an erase. */
  forget(): void {
    this.pending = [];
    this.show([]);
  }

  protected async exchange(): Promise<void> {
    const { stored, written } = await this.repository.transact(async (records) => {
      const written = this.pending;
      for (const record of written) await records.addOnce(this.kind, record);
      return { stored: await records.list(this.kind), written };
    });
    this.pending = this.pending.filter((record) => !written.includes(record));
    if (written.length > 0) this.repository.announce("changed");
    this.show([...written, ...stored]);
  }

  private show(known: readonly RecordOf<K>[]): void {
    const byId = new Map([...this.pending, ...known].map((record) => [record.id, record]));
    this.all.value = [...byId.values()];
  }
}
