import type { Result } from "../results.ts";
import type { Session } from "../session.ts";
import { GAME, RESULT } from "./keys.ts";
import { Preferences } from "./preferences.ts";
import type { Unreadable } from "./records.ts";
import { Slot } from "./slot.ts";
import type { Store, Transaction } from "./store.ts";
import type { Readers, Synced } from "./synced.ts";
import { PATIENCE_MS } from "./syncer.ts";

/** Everything that a player has: games in their slots, results and settings. */
export class Library {
  readonly settings: Preferences;
  private readonly slots = new Map<string, Slot>();

  private hasReaders = false;

  /** If `isBlank` says that nothing is stored, nothing waits for `readers` to arrive. */
  constructor(
    readonly store: Store,
    private readonly readers: Promise<Readers>,
    private readonly isBlank = Promise.resolve(false),
  ) {
    const arrived = (): void => {
      this.hasReaders = true;
    };
    readers.then(arrived, arrived);
    this.settings = this.hurry(new Preferences(store, readers));
    store.listen((news) => {
      if (news === "erased") this.forget();
      void this.sync();
    });
  }

  /** The slot of that name, which starts loading when first asked for. */
  slot(name: string): Slot {
    const slot = this.slots.get(name) ?? this.hurry(new Slot(name, this.store, this.readers));
    this.slots.set(name, slot);
    return slot;
  }

  async sync(): Promise<void> {
    await Promise.all([this.settings, ...this.slots.values()].map((part) => part.sync()));
  }

  forget(): void {
    this.settings.forget();
    for (const slot of this.slots.values()) slot.forget();
  }

  /** The slots with changes that storage has not taken. */
  unsavedSlots(): Slot[] {
    return [...this.slots.values()].filter((slot) => slot.unsaved.value);
  }

  /** Reads for as long as it takes, but rejects if storage does not answer at all. */
  read<T>(work: (tx: Transaction) => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const patience = setTimeout(
        () => reject(new Error("Storage does not answer")),
        2 * PATIENCE_MS,
      );
      const reading = this.store.transact((tx) => {
        clearTimeout(patience);
        return work(tx);
      }, "readonly");
      reading.then(resolve, reject);
    });
  }

  /** Any game by its id, from memory if it is on a table here, since storage may not have it. */
  async game(id: string): Promise<Session | Unreadable | undefined> {
    const held = [...this.slots.values()]
      .flatMap((slot) => slot.held())
      .find((game) => game.id === id);
    if (held) return held;
    const { readGame } = await this.readers;
    const raw = await this.read((tx) => tx.get(GAME + id));
    return raw === undefined ? undefined : readGame(raw);
  }

  /** Every stored result that this release can read. */
  async results(): Promise<Result[]> {
    const { listRecords, ResultSchema } = await this.readers;
    return this.read((tx) => listRecords(tx, RESULT, ResultSchema));
  }

  private hurry<Part extends Synced>(part: Part): Part {
    void this.isBlank.then((isBlank) => {
      // Once they are here, something may have been stored.
      if (isBlank && !this.hasReaders) part.startBlank();
    });
    return part;
  }
}
