import { signal } from "@preact/signals-core";
import { DEFAULT_SETTINGS } from "../default-settings.ts";
import { FORMAT_VERSION } from "../format.ts";
import type { Settings } from "../settings.ts";
import { SETTINGS } from "./keys.ts";
import { type Readers, Synced } from "./synced.ts";

/** The settings. A change applies at once, stored or not. */
export class Preferences extends Synced {
  readonly current = signal<Settings>(DEFAULT_SETTINGS);
  /** Only these are written, so that two tabs can change different settings. */
  private changes: Partial<Settings> = {};

  change(changes: Partial<Settings>): void {
    this.changes = { ...this.changes, ...changes };
    this.current.value = { ...this.current.peek(), ...changes };
    void this.sync();
  }

  /** Drops changes that were never stored, so that none is written after an erase. */
  forget(): void {
    this.changes = {};
  }

  protected async reconcile({ readSettings, isNewer }: Readers): Promise<void> {
    // A transaction that only reads is quicker, and at a start the game waits behind this one.
    const hasChanges = Object.keys(this.changes).length > 0;
    const { stored, written } = await this.store.transact(
      async (tx) => {
        const raw = await tx.get(SETTINGS);
        const stored = { ...readSettings(raw), ...this.changes };
        if (!hasChanges || isNewer(raw)) return { stored };
        tx.set(SETTINGS, { version: FORMAT_VERSION, ...stored });
        return { stored, written: this.changes };
      },
      hasChanges ? undefined : "readonly",
    );
    if (written === this.changes) this.changes = {};
    if (written) this.store.announce("changed");
    const settings = { ...stored, ...this.changes };
    if (JSON.stringify(settings) !== JSON.stringify(this.current.peek()))
      this.current.value = settings;
  }
}
