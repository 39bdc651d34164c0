import { computed, signal } from "@preact/signals-core";
import type { NamedDeal } from "../games/codes.ts";
import { loadRules } from "../games/list.ts";
import type { Overview } from "../games/overview.ts";
import { cardsOf, inOrderEnded, type Result } from "../games/results.ts";
import { type AnySession, openSession, type Save } from "../games/save.ts";
import { Collection } from "./collection.ts";
import { resultsWithSeed } from "./derived.ts";
import { type Collected, ifReadable, orDamaged, type RecordOf, Unreadable } from "./formats.ts";
import { LastTable } from "./last-table.ts";
import type { Ended } from "./places.ts";
import { Preferences } from "./preferences.ts";
import type { Records } from "./records.ts";
import type { Repository } from "./repository.ts";
import { SaveSlot } from "./save-slot.ts";
import type { Settings } from "./settings.ts";

/** What a window has that storage has not taken. */
export interface Unsaved {
  /** By the slot's name, the game on the table first. */
  slots: Map<string, Save[]>;
  settings: Partial<Settings>;
  collected: { kind: Collected | "ended"; record: RecordOf<Collected> | Ended }[];
}

/** A room's games that storage has yet to take. It joins the collections once a room needs it. */
export interface EndedGames {
  readonly kind: "ended";
  readonly pending: readonly Ended[];
  sync(): Promise<void>;
  forget(): void;
}

/** Everything that a player has, as one window sees it: games in their slots, results and settings. */
export class Library {
  readonly settings: Preferences;
  readonly lastTable: LastTable;
  readonly stars: Collection<"star">;
  readonly drills: Collection<"drill">;
  readonly practice: Collection<"practice">;
  readonly collections: (Collection<Collected> | EndedGames)[];
  /** The slot on the table, and any that has something unsaved or some trouble to tell of. */
  readonly slots = signal<readonly SaveSlot[]>([]);
  /** Each counts changes made in any window: to anything, to the results, and by erasing. */
  readonly changes = signal(0);
  readonly history = signal(0);
  readonly erasures = signal(0);
  readonly unsavedSlots = computed(() => this.slots.value.filter((slot) => slot.unsaved.value));
  private onTable: SaveSlot | undefined;

  constructor(readonly repository: Repository) {
    this.settings = new Preferences(repository);
    this.lastTable = new LastTable(repository);
    this.stars = new Collection("star", repository);
    this.drills = new Collection("drill", repository);
    this.practice = new Collection("practice", repository);
    this.collections = [this.stars, this.drills, this.practice];
    repository.news.subscribe((news) => {
      if (!news) return;
      if (news.is === "erased") this.forget();
      if (news.is !== "changed") this.history.value++;
      this.changes.value++;
      if (!news.isOwn) void this.sync();
    });
  }

  /** Leaves the slot that was on the table for another, or for none. */
  turnTo(name: string | undefined): SaveSlot | undefined {
    const left = this.onTable;
    if (left?.name === name) return left;
    this.onTable = name === undefined ? undefined : this.open(name);
    left?.leave();
    if (left) void this.syncSlot(left);
    return this.onTable;
  }

  async sync(): Promise<void> {
    await Promise.all([
      ...[this.settings, ...this.collections].map((part) => part.sync()),
      ...this.slots.peek().map((slot) => this.syncSlot(slot)),
    ]);
  }

  /** Syncs, and says whether the window could now close with nothing lost. */
  async storeAll(): Promise<boolean> {
    await this.sync();
    const { slots, settings, collected } = this.unsaved();
    return slots.size + Object.keys(settings).length + collected.length === 0;
  }

  /** Takes up what an import has written, and has the other windows do so. */
  async refresh(): Promise<void> {
    this.repository.announce("history");
    await this.sync();
  }

  async erase(): Promise<void> {
    await this.repository.erase();
    await this.sync();
  }

  unsaved(): Unsaved {
    const savesOf = (slot: SaveSlot): Save[] => slot.sessions().map((session) => session.toSave());
    return {
      slots: new Map(this.unsavedSlots.peek().map((slot) => [slot.name, savesOf(slot)])),
      settings: this.settings.unconfirmed(),
      collected: this.collections.flatMap(({ kind, pending }) =>
        pending.map((record) => ({ kind, record })),
      ),
    };
  }

  /** The game on the table of each of these slots, to look at and not to play. */
  async gamesIn(names: readonly string[]): Promise<(AnySession | undefined)[]> {
    await loadRules();
    return this.repository.read((records) =>
      Promise.all(names.map((name) => this.gameIn(records, name))),
    );
  }

  /** The same for one slot, once the rules have been loaded. */
  async gameIn(records: Records, name: string): Promise<AnySession | undefined> {
    const slot = await records.get("slot", name);
    const id = ifReadable(slot)?.games[0];
    const game = id === undefined ? slot : await load(records, id);
    // Opening the slot sets the damage aside, and tells of it.
    if (game instanceof Unreadable) void this.syncSlot(this.open(name));
    return game && "state" in game ? game : undefined;
  }

  /** Any game by its id, from memory if it is in a slot here, since storage may not have it. */
  async game(id: string): Promise<AnySession | Unreadable | undefined> {
    return this.inMemory(id) ?? this.repository.read((records) => load(records, id));
  }

  /** Changes a game that has ended, wherever it is, and says whether it could be found and read. */
  async amend(id: string, change: (session: AnySession) => void): Promise<boolean> {
    const own = this.inMemory(id);
    if (own) change(own);
    const amendStored = async (records: Records): Promise<boolean> => {
      const session = ifReadable(await load(records, id));
      if (!session) return false;
      change(session);
      records.put("game", id, session.toSave());
      return true;
    };
    const isDone = !!own || (await this.repository.change(amendStored).catch(() => false));
    if (isDone) this.repository.announce("history");
    return isDone;
  }

  /** The results on a deal's cards, the one that counts first. */
  async playsOf(deal: NamedDeal): Promise<Result[]> {
    return (await resultsWithSeed(this.repository, deal.seed))
      .filter((result) => cardsOf(result) === cardsOf(deal))
      .sort(inOrderEnded);
  }

  /** None while the ledger has results to add to it. */
  overview(): Promise<Overview | undefined> {
    return this.repository.read(async (records) => {
      const [stored, hasResults] = await Promise.all([
        records.get("overview"),
        records.hasAny("result"),
      ]);
      return hasResults ? ifReadable(stored) : { bests: [], days: [] };
    });
  }

  private open(name: string): SaveSlot {
    const slot =
      this.slots.peek().find((each) => each.name === name) ?? new SaveSlot(name, this.repository);
    this.slots.value = [...new Set([...this.slots.peek(), slot])];
    return slot;
  }

  /** A slot that is off the table is let go as soon as it has nothing to store or to tell. */
  private async syncSlot(slot: SaveSlot): Promise<void> {
    await slot.sync();
    if (slot !== this.onTable && !slot.unsaved.peek() && !slot.trouble.peek())
      this.slots.value = this.slots.peek().filter((other) => other !== slot);
  }

  private inMemory(id: string): AnySession | undefined {
    return this.slots
      .peek()
      .flatMap((slot) => slot.sessions())
      .find((session) => session.id === id);
  }

  private forget(): void {
    this.erasures.value++;
    for (const part of [this.settings, ...this.collections, ...this.slots.peek()]) part.forget();
  }
}

async function load(records: Records, id: string): Promise<AnySession | Unreadable | undefined> {
  const stored = await records.get("game", id);
  return stored instanceof Unreadable ? stored : stored && orDamaged(stored, openSession);
}
