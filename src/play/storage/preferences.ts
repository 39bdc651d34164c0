import { signal } from "@preact/signals-core";
import { isNewer, Unreadable } from "./formats.ts";
import { isSameSettings, readSettings, type Settings } from "./settings.ts";
import { Synced } from "./synced.ts";

/** The settings. A change applies at once, stored or not. */
export class Preferences extends Synced {
  readonly current = signal(readSettings({}));
  /** The changes that storage has yet to take. Two tabs can so change different settings. */
  private pending: Partial<Settings> = {};

  change(changes: Partial<Settings>): void {
    const settings = { ...this.current.peek(), ...changes };
    if (this.ready.peek() && isSameSettings(settings, this.current.peek())) return;
    this.pending = { ...this.pending, ...changes };
    this.current.value = settings;
    void this.sync();
  }

  /** What a backup can't be sure to find in storage. */
  unconfirmed(): Partial<Settings> {
    const current = this.current.peek();
    return this.unsaved.peek() && !isSameSettings(current, readSettings({}))
      ? current
      : this.pending;
  }

  /** Drops changes that were never stored, so that none is written after an erase. */
  forget(): void {
    this.pending = {};
  }

  protected async exchange(): Promise<void> {
    // A transaction that only reads is quicker, and at a start the game waits behind this one.
    const hasChanges = Object.keys(this.pending).length > 0;
    const { stored, written } = await this.repository.transact(
      async (records) => {
        const found = await records.get("settings");
        const known = found instanceof Unreadable ? found.raw : found;
        const stored = { ...readSettings(known), ...this.pending };
        if (!hasChanges || isNewer(found) || Object.keys(this.pending).length === 0)
          return { stored };
        records.put("settings", undefined, stored);
        return { stored, written: this.pending };
      },
      hasChanges ? undefined : "readonly",
    );
    if (written === this.pending) this.pending = {};
    if (written) this.repository.announce("changed");
    const settings = readSettings({ ...stored, ...this.pending });
    if (!isSameSettings(settings, this.current.peek())) this.current.value = settings;
  }
}
