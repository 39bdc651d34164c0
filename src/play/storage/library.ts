import { signal } from "@preact/signals-core";
import { DAILY_ID, newId } from "../game/fields.ts";
import type { Result } from "../game/results.ts";
import { isUnderWay, type Save } from "../game/save.ts";
import { Session } from "../game/session.ts";
import type { DrillResult } from "../set/drills.ts";
import type { Settings } from "../settings.ts";
import type { Digest } from "../stats/digest.ts";
import type { Star } from "../steps/star.ts";
import { checkGame, ifReadable, Unreadable } from "./formats.ts";
import { Preferences } from "./preferences.ts";
import type { Records } from "./records.ts";
import type { Repository } from "./repository.ts";
import { Slot } from "./slot.ts";
import { Stars } from "./stars.ts";
import { Syncer } from "./syncer.ts";

/** What a tab holds that storage has not taken. */
export interface Unsaved {
  /** By the slot's name, the game on the table first. */
  slots: Map<string, Save[]>;
  settings: Partial<Settings>;
  drills: DrillResult[];
  stars: readonly Star[];
}

/** Everything that a player has, as one tab sees it: games in their slots, results and settings. */
export class Library {
  readonly settings: Preferences;
  /** Changes whenever the results or the drills may have, in this tab or another. */
  readonly history = signal(0);
  readonly erasures = signal(0);
  private readonly slots = new Map<string, { slot: Slot; holders: number }>();
  private newDrills: DrillResult[] = [];
  readonly drillSaving = new Syncer(() => this.storeDrills());
  private starsInUse: Stars | undefined;

  constructor(private readonly repository: Repository) {
    this.settings = new Preferences(repository);
    repository.news.subscribe((news) => {
      if (!news) return;
      if (news.is === "erased") this.forget();
      if (news.is !== "changed") this.history.value++;
      if (!news.isOwn) void this.sync();
    });
  }

  /** Not read until they are asked for, so that no game waits behind them at a start. */
  get stars(): Stars {
    this.starsInUse ??= new Stars(this.repository);
    return this.starsInUse;
  }

  /** The slot of that name, kept in step with storage until it is released. */
  hold(name: string): Slot {
    const entry = this.slots.get(name) ?? { slot: new Slot(name, this.repository), holders: 0 };
    entry.holders++;
    this.slots.set(name, entry);
    return entry.slot;
  }

  release({ name }: Slot): void {
    const entry = this.slots.get(name);
    if (entry && --entry.holders === 0) void this.syncSlot(entry.slot);
  }

  async sync(): Promise<void> {
    await Promise.all([
      this.settings.sync(),
      this.starsInUse?.sync(),
      ...this.openSlots().map((slot) => this.syncSlot(slot)),
    ]);
  }

  /** Takes up what an import has written, and has the other tabs do so. */
  async refresh(): Promise<void> {
    this.repository.announce("history");
    await this.sync();
  }

  async erase(): Promise<void> {
    await this.repository.erase();
    await this.sync();
  }

  /** The slots with changes that storage has not taken. */
  unsavedSlots(): Slot[] {
    return this.openSlots().filter((slot) => slot.unsaved.value);
  }

  unsaved(): Unsaved {
    const savesOf = (slot: Slot): Save[] =>
      [...slot.sessions(), ...slot.waiting.peek()].map((session) => session.toSave());
    const slots = new Map(this.unsavedSlots().map((slot) => [slot.name, savesOf(slot)]));
    const stars = this.starsInUse?.pending ?? [];
    return { slots, settings: this.settings.unconfirmed(), drills: this.newDrills, stars };
  }

  /** Any game by its id, from memory if it is on a table here, since storage may not have it. */
  async game(id: string): Promise<Session | Unreadable | undefined> {
    return this.inMemory(id) ?? this.repository.read((records) => load(records, id));
  }

  /** Changes a game wherever it is, and says whether it could be found and read. */
  async amend(id: string, change: (session: Session) => void): Promise<boolean> {
    const held = this.inMemory(id);
    if (held) change(held);
    const amendStored = async (records: Records): Promise<boolean> => {
      const session = ifReadable(await load(records, id));
      if (!session) return false;
      change(session);
      records.put("game", id, session.toSave());
      return true;
    };
    const isDone = !!held || (await this.repository.change(amendStored).catch(() => false));
    if (isDone) this.repository.announce("history");
    return isDone;
  }

  dailyResults(): Promise<Result[]> {
    return this.repository.list("result", DAILY_ID);
  }

  /** The daily games that have a move, and none of these results. */
  async begunDailies(results: readonly Result[]): Promise<Save[]> {
    const ended = new Set(results.map(({ id }) => id));
    const slots = await this.repository.list("slot", "daily/");
    const open = slots.flatMap(({ games }) => games).filter((id) => !ended.has(id));
    const saves = await this.repository.read((records) =>
      Promise.all(open.map((id) => records.get("game", id))),
    );
    return saves.flatMap((save) => ifReadable(save) ?? []).filter(isUnderWay);
  }

  /** The statistics as they were last worked out. */
  async digest(): Promise<Digest | undefined> {
    return ifReadable(await this.repository.read((records) => records.get("digest")));
  }

  /** Whether there are results that no digest sums up, as the first release leaves them. */
  async lacksDigest(): Promise<boolean> {
    return (await this.repository.hasAny("result")) && !(await this.digest());
  }

  drills(): Promise<DrillResult[]> {
    return this.repository.list("drill");
  }

  addDrill(score: Omit<DrillResult, "id" | "endedAt">): void {
    this.newDrills.push({ id: newId(), endedAt: Date.now(), ...score });
    void this.drillSaving.run();
  }

  private async storeDrills(): Promise<void> {
    const drills = await this.repository.transact(async (records) => {
      for (const drill of this.newDrills) records.put("drill", drill.id, drill);
      return [...this.newDrills];
    });
    this.newDrills = this.newDrills.filter((drill) => !drills.includes(drill));
    this.repository.announce("history");
  }

  private openSlots(): Slot[] {
    return Array.from(this.slots.values(), ({ slot }) => slot);
  }

  /** A slot that no screen shows is let go, as soon as storage has all of it. */
  private async syncSlot(slot: Slot): Promise<void> {
    await slot.sync();
    const entry = this.slots.get(slot.name);
    if (entry?.slot === slot && entry.holders === 0 && !slot.unsaved.peek())
      this.slots.delete(slot.name);
  }

  private inMemory(id: string): Session | undefined {
    return this.openSlots()
      .flatMap((slot) => slot.sessions())
      .find((session) => session.id === id);
  }

  private forget(): void {
    this.erasures.value++;
    this.settings.forget();
    this.starsInUse?.forget();
    this.newDrills = [];
    for (const slot of this.openSlots()) slot.forget();
  }
}

async function load(records: Records, id: string): Promise<Session | Unreadable | undefined> {
  const stored = await records.get("game", id);
  const game = stored instanceof Unreadable ? stored : stored && checkGame(stored);
  return game instanceof Unreadable ? game : game && new Session(game.save);
}
