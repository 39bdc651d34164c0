import { signal } from "@preact/signals-core";
import type { Options } from "../games/list.ts";
import { havingPlayed, playedIn } from "./experience.ts";
import { isNewer, Unreadable } from "./formats.ts";
import { isSameSettings, readSettings, type Settings } from "./settings.ts";
import { Synced } from "./synced.ts";

/** The settings. A change applies at once, stored or not. */
export class Preferences extends Synced {
  readonly current = signal(readSettings({}));
  /** The changes that storage has yet to take. Two tabs can so change different settings. */
  private pending: Partial<Settings> = {};
  /** Whether the modes seen had to be worked out from a history, which is too slow for every start. */
  private isWorkedOut = false;

  change(changes: Partial<Settings>): void {
    const settings = { ...this.current.peek(), ...changes };
    if (!this.ready.peek() || !isSameSettings(settings, this.current.peek())) this.store(changes);
  }

  /** Notes that the player needs no telling how this game is played. */
  notePlayed(game: { options: Options }): void {
    // Until the list of modes has been read, a change would replace it.
    if (!this.current.peek().modesSeen) return;
    const changes = havingPlayed(this.current.peek(), [game]);
    if (this.isWorkedOut) this.store(changes);
    else this.change(changes);
  }

  /** Notes that a mode's rule has been read, which makes nobody less of a newcomer. */
  noteRuleSeen(options: Options): void {
    const settings = this.current.peek();
    if (settings.modesSeen)
      this.change({ modesSeen: havingPlayed(settings, [{ options }]).modesSeen });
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
        const read = readSettings(known);
        const played = read.modesSeen ? [] : await playedIn(records);
        const stored = { ...read, ...this.pending };
        Object.assign(stored, havingPlayed(stored, played));
        this.isWorkedOut = played.length > 0 && !hasChanges;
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

  private store(changes: Partial<Settings>): void {
    this.pending = { ...this.pending, ...changes };
    this.current.value = { ...this.current.peek(), ...changes };
    void this.sync();
  }
}
