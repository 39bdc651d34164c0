import { signal } from "@preact/signals-core";
import type { Star } from "../steps/star.ts";
import { Synced } from "./synced.ts";

/** The stars of Steps. One counts at once, stored or not. */
export class Stars extends Synced {
  /** The ids of the levels. */
  readonly earned = signal<ReadonlySet<string>>(new Set());
  /** Those that storage has yet to take. */
  pending: readonly Star[] = [];

  earn(id: string): void {
    if (this.earned.peek().has(id)) return;
    this.pending = [...this.pending, { id, earnedAt: Date.now() }];
    this.earned.value = new Set([...this.earned.peek(), id]);
    void this.sync();
  }

  /** Drops what was never stored too, so that none is written after an erase. */
  forget(): void {
    this.pending = [];
    this.earned.value = new Set();
  }

  protected async reconcile(): Promise<void> {
    const { stored, written } = await this.repository.transact(async (records) => {
      const written = this.pending;
      for (const star of written) await records.addOnce("star", star);
      return { stored: await records.list("star"), written };
    });
    this.pending = this.pending.filter((star) => !written.includes(star));
    if (written.length > 0) this.repository.announce("changed");
    this.earned.value = new Set([...stored, ...written, ...this.pending].map(({ id }) => id));
  }
}
