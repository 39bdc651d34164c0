import { type Result, ResultSchema } from "../results.ts";
import { Preferences } from "./preferences.ts";
import { RESULT, readRecord, Unreadable } from "./records.ts";
import { Slot } from "./slot.ts";
import type { Store } from "./store.ts";

/** Everything that a player has: games in their slots, results and settings. */
export class Library {
  readonly settings: Preferences;
  private readonly slots = new Map<string, Slot>();

  constructor(readonly store: Store) {
    this.settings = new Preferences(store);
    store.listen((news) => {
      if (news === "erased") this.forget();
      void this.sync();
    });
  }

  /** The slot of that name, which starts loading when first asked for. */
  slot(name: string): Slot {
    const slot = this.slots.get(name) ?? new Slot(name, this.store);
    this.slots.set(name, slot);
    return slot;
  }

  async sync(): Promise<void> {
    await Promise.all([this.settings, ...this.slots.values()].map((part) => part.sync()));
  }

  forget(): void {
    for (const slot of this.slots.values()) slot.forget();
  }

  /** Every stored result that this release can read. */
  async results(): Promise<Result[]> {
    const records = await this.store.transact((tx) => tx.list(RESULT), "readonly");
    return records
      .map(([, raw]) => readRecord(ResultSchema, raw))
      .filter((result): result is Result => !(result instanceof Unreadable));
  }
}
