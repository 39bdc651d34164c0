import { signal } from "@preact/signals-core";
import { FORMAT_VERSION } from "../save.ts";
import { readSettings, type Settings } from "../settings.ts";
import { isNewer, SETTINGS } from "./records.ts";
import type { Store } from "./store.ts";
import { Syncer } from "./syncer.ts";

/** The settings, kept in step with storage. A change applies at once, stored or not. */
export class Preferences {
  readonly current = signal<Settings>(readSettings({}));
  readonly ready = signal(false);
  private readonly syncer = new Syncer(() => this.reconcile());
  /** Only these are written, so that two tabs can change different settings. */
  private changes: Partial<Settings> = {};

  constructor(private readonly store: Store) {
    void this.sync();
  }

  change(changes: Partial<Settings>): void {
    this.changes = { ...this.changes, ...changes };
    this.current.value = { ...this.current.peek(), ...changes };
    void this.sync();
  }

  /** Drops changes that were never stored, so that none is written after an erase. */
  forget(): void {
    this.changes = {};
  }

  async sync(): Promise<void> {
    await this.syncer.run();
    this.ready.value = true;
  }

  private async reconcile(): Promise<void> {
    const { stored, written } = await this.store.transact(async (tx) => {
      const raw = await tx.get(SETTINGS);
      const stored = { ...readSettings(raw), ...this.changes };
      if (Object.keys(this.changes).length === 0 || isNewer(raw)) return { stored };
      tx.set(SETTINGS, { version: FORMAT_VERSION, ...stored });
      return { stored, written: this.changes };
    });
    if (written === this.changes) this.changes = {};
    if (written) this.store.announce("changed");
    const settings = { ...stored, ...this.changes };
    if (JSON.stringify(settings) !== JSON.stringify(this.current.peek()))
      this.current.value = settings;
  }
}
