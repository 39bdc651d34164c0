import * as v from "valibot";
import { slotOf } from "../address.ts";
import { makeDealCode } from "../codes.ts";
import { FORMAT_VERSION } from "../format.ts";
import { type Options, type Save, SaveSchema } from "../save.ts";
import { readSettings, type Settings } from "../settings.ts";
import { DAMAGED, GAME, RESULT, SETTINGS, SLOT } from "../storage/keys.ts";
import { isNewer, readGame, SlotSchema, Unreadable } from "../storage/records.ts";
import { type Contents, type Records, readAddOnly } from "./contents.ts";

/** What to do where a backup would replace a game in progress. */
export type Choice = "replace" | "keep";

/**
 * What importing a backup would write. Nothing on this device is lost: a game that leaves its slot
 * waits its turn, one is overwritten only by a later state of itself, a damaged record is set
 * aside, and one from a newer release is left alone.
 */
export class Merge {
  readonly writes: Records = new Map();
  /** The games in progress here that the choice applies to. */
  readonly conflicts: Options[] = [];

  constructor(
    private readonly stored: Records,
    backup: Contents,
    private readonly choice: Choice,
  ) {
    const arrivals = [...backup.games.values()].filter((save) => this.admit(save));
    // Ended games go first, because one may free its slot.
    for (const save of arrivals.filter(hasEnded)) this.addEnded(save);

    const unfinished = arrivals.filter((save) => !hasEnded(save));
    for (const slot of new Set(unfinished.map(slotOf))) {
      const saves = unfinished.filter((save) => slotOf(save) === slot);
      this.mergeSlot(SLOT + slot, saves, backup.seated.get(slot));
    }
    for (const [key, record] of backup.additions) this.add(key, record);
    if (backup.settings) this.mergeSettings(backup.settings);
  }

  /** Takes a game that is new here, or further on than the copy here. */
  private admit(save: Save): boolean {
    if (isNewer(this.stored.get(GAME + save.id))) return false;
    // A game is played to its end only once, even if its log has been lost since.
    if (!hasEnded(save) && this.stored.has(RESULT + save.id)) return false;
    const mine = this.gameHere(save.id);
    if (!mine) return true;
    const isLater = makeDealCode(save) === makeDealCode(mine) && save.revision > mine.revision;
    return isLater && !hasEnded(mine) && (!hasMoves(mine) || this.contest(mine));
  }

  /** A day that was played elsewhere shows that game here, rather than dealing a second attempt. */
  private addEnded(save: Save): void {
    this.writeGame(save);
    const key = SLOT + slotOf(save);
    const slot = this.writes.get(key) ??
      this.stored.get(key) ?? { version: FORMAT_VERSION, games: [] };
    if (!save.day || !v.is(SlotSchema, slot)) return;
    const isPlayed = slot.games.some((id) => this.gameHere(id)?.log.length !== 0);
    if (!isPlayed) this.writes.set(key, { ...slot, games: [save.id, ...slot.games] });
  }

  private mergeSlot(key: string, saves: Save[], seatedId: string | undefined): void {
    const slot = this.stored.get(key) ?? { version: FORMAT_VERSION, games: [] };
    if (!v.is(SlotSchema, slot)) {
      // An unreadable slot is left as it is. A damaged one is rebuilt from the games when opened.
      for (const save of saves.filter(hasMoves)) this.writeGame(save);
      return;
    }
    const claimant = saves.find(({ id }) => id === seatedId);
    const seated = claimant && this.claimSeat(claimant, slot.games[0]) ? [claimant] : [];
    // A game with no move is worth having only on the table.
    const arrivals = new Set([...seated, ...saves.filter(hasMoves)]);
    if (arrivals.size === 0) return;

    for (const save of arrivals) this.writeGame(save);
    const games = new Set([...idsOf(seated), ...slot.games, ...idsOf(arrivals)]);
    this.writes.set(key, { version: FORMAT_VERSION, games: [...games] });
  }

  /** Whether the game on the backup's table goes on the table here. */
  private claimSeat(claimant: Save, holderId: string | undefined): boolean {
    if (holderId === undefined || holderId === claimant.id) return true;
    if (isNewer(this.stored.get(GAME + holderId))) return false;
    const holder = this.gameHere(holderId);
    if (!holder || hasEnded(holder) || !hasMoves(holder)) return true;
    return hasMoves(claimant) && this.contest(holder);
  }

  /** Notes that the player has to be asked, and says whether their game gives way. */
  private contest(mine: Save): boolean {
    this.conflicts.push(mine.options);
    return this.choice === "replace";
  }

  private add(key: string, record: unknown): void {
    // It would keep out the result that the game is yet to have here.
    if (key.startsWith(RESULT) && this.mayGoOn(key.slice(RESULT.length))) return;
    if (this.stored.has(key)) {
      const mine = readAddOnly(key, this.stored.get(key));
      if (!(mine instanceof Unreadable && mine.cause === "damaged")) return;
      this.setAside(key);
    }
    this.writes.set(key, record);
  }

  private mergeSettings(settings: Settings): void {
    const mine = this.stored.get(SETTINGS);
    if (isNewer(mine) || JSON.stringify(readSettings(mine)) === JSON.stringify(settings)) return;
    this.writes.set(SETTINGS, { version: FORMAT_VERSION, ...settings });
  }

  private mayGoOn(id: string): boolean {
    const game = this.gameHere(id);
    return game ? !hasEnded(game) : isNewer(this.stored.get(GAME + id));
  }

  /** A game as the merge has left it so far, if it is there and readable. */
  private gameHere(id: string): Save | undefined {
    const raw = this.writes.get(GAME + id) ?? this.stored.get(GAME + id);
    if (!v.is(SaveSchema, raw)) return undefined;
    // Replaying thousands of ended games would hold up the transaction.
    return hasEnded(raw) || !(readGame(raw) instanceof Unreadable) ? raw : undefined;
  }

  private writeGame(save: Save): void {
    const key = GAME + save.id;
    if (this.stored.has(key) && !this.gameHere(save.id)) this.setAside(key);
    this.writes.set(key, save);
  }

  private setAside(key: string): void {
    this.writes.set(`${DAMAGED}${key}:${Date.now()}`, this.stored.get(key));
  }
}

export function hasEnded(save: Save): boolean {
  return save.endedAt !== undefined;
}

function hasMoves(save: Save): boolean {
  return save.log.length > 0;
}

function idsOf(saves: Iterable<Save>): string[] {
  return Array.from(saves, ({ id }) => id);
}
