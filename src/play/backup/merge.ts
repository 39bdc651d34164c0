import { continues } from "../game/events.ts";
import { newId } from "../game/fields.ts";
import { hasEnded, isUnderWay } from "../game/played.ts";
import { makeDealCode } from "../games/codes.ts";
import { type Options, slotOf } from "../games/list.ts";
import type { Result } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import { mergeCopy } from "../storage/copies.ts";
import { noteResults } from "../storage/derived.ts";
import { checkGame, ifReadable, isNewer, type RecordOf, Unreadable } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import { isSameSettings, readSettings } from "../storage/settings.ts";
import type { Contents } from "./contents.ts";

/** Which game takes the table where both have one under way. The other waits its turn. */
export type Choice = "replace" | "keep";

/** What a merge does. It is the same for either choice. */
export interface Changes {
  results: number;
  /** Games in progress that are new here, or further on than the copy here. */
  inProgress: number;
  /** Games that went one way here and another way there, and are now two. */
  branches: number;
  stars: number;
  settings: boolean;
  any: boolean;
  /** The games under way here that the choice applies to. */
  conflicts: Options[];
}

/**
 * Adds a backup to the records. Nothing on this device is lost: a game is overwritten only by one
 * that holds its whole log, a damaged record is set aside, and one from a newer release is left.
 */
export class Merge {
  private readonly changes: Changes = {
    results: 0,
    inProgress: 0,
    branches: 0,
    stars: 0,
    settings: false,
    any: false,
    conflicts: [],
  };
  /** The games here, by the deal that they came from. Most deals have one. */
  private readonly copies = new Map<string, Save[]>();

  constructor(
    private readonly records: Records,
    private readonly choice: Choice,
  ) {}

  async run(backup: Contents): Promise<Changes> {
    await this.records.fetchAll();
    for (const save of await this.records.list("game")) this.copiesOf(save).push(save);
    // Ended games go first, because one may free its slot.
    const games = [...backup.games.values()].sort((a, b) => Number(!a.result) - Number(!b.result));
    for (const { save, result } of games)
      await this.addGame(save, result, backup.seated.get(slotOf(save)) === save.id);
    for (const result of backup.resultsWithoutGame())
      if (!(await this.mayGoOn(result.id))) await this.addResult(result);
    if (this.changes.results > 0) await noteResults(this.records);
    for (const drill of backup.drills) await this.records.addOnce("drill", drill);
    for (const star of backup.stars)
      if (await this.records.addOnce("star", star)) this.changes.stars++;
    for (const [key, raw] of backup.setAside) await this.records.keepAside(key, raw);
    if (backup.settings) await this.addSettings(backup.settings);
    return { ...this.changes, any: this.records.writes > 0 };
  }

  private async addGame(
    theirs: Save,
    result: Result | undefined,
    wasSeated: boolean,
  ): Promise<void> {
    const namesake = await this.records.get("game", theirs.id);
    if (isNewer(namesake)) return;
    // A game is played to its end only once, even if its log has been lost since.
    if (!result && !namesake && (await this.records.get("result", theirs.id))) return;

    const copies = this.copiesOf(theirs).filter((copy) => isSoundBeside(copy, theirs));
    const merged = mergeCopy(theirs, copies);
    const before = copies.find(({ id }) => id === merged.id);
    const isTaken = !before && !!(await this.soundGame(theirs.id));
    const save = isTaken ? { ...merged, id: newId(merged) } : merged;
    if (save.log !== before?.log) {
      if (!(await this.seat(save, wasSeated)) && save.log.length === 0) return;
      if (namesake && !before && !isTaken) await this.records.setAside("game", theirs.id);
      if (!before && copies.length > 0) this.changes.branches++;
      if (!result) this.changes.inProgress++;
    }
    if (save !== before) this.write(save);
    // Unseats the slot's writer, which would otherwise write over this without looking.
    if (before && save !== before) this.records.delete("writer", slotOf(save));
    if (result) await this.addResult({ ...result, id: save.id });
  }

  /** Gives a game its place in its slot, and says whether that is on the table. */
  private async seat(save: Save, wasSeated: boolean): Promise<boolean> {
    const name = slotOf(save);
    const slot = (await this.records.get("slot", name)) ?? { games: [] };
    // An unreadable slot is left as it is. A damaged one is rebuilt from the games when opened.
    if (slot instanceof Unreadable) return false;
    const mayTakeTable = wasSeated || (!!save.day && hasEnded(save));
    const takesTable = mayTakeTable && (await this.outranks(save, slot.games[0]));
    const games = [
      ...new Set([
        ...(takesTable ? [save.id] : []),
        ...slot.games,
        ...(isUnderWay(save) ? [save.id] : []),
      ]),
    ];
    if (games.join() !== slot.games.join()) this.records.put("slot", name, { games });
    return takesTable;
  }

  private async outranks(newcomer: Save, seatedId: string | undefined): Promise<boolean> {
    if (seatedId === undefined || seatedId === newcomer.id) return true;
    if (isNewer(await this.records.get("game", seatedId))) return false;
    const seated = await this.soundGame(seatedId);
    if (!seated) return true;
    // A day shows the game that ended first, which is the one that counts.
    if (newcomer.day && (hasEnded(newcomer) || hasEnded(seated)))
      return (newcomer.endedAt ?? Infinity) < (seated.endedAt ?? Infinity);
    if (!isUnderWay(seated) || !isUnderWay(newcomer)) return !isUnderWay(seated);
    this.changes.conflicts.push(seated.options);
    return this.choice === "replace";
  }

  /** Whether a game may yet end here, and must not find another result in the place of its own. */
  private async mayGoOn(id: string): Promise<boolean> {
    const game = await this.records.get("game", id);
    return game instanceof Unreadable ? isNewer(game) : !!game && !hasEnded(game);
  }

  private async addResult(result: Result): Promise<void> {
    if (await this.records.addOnce("result", result)) this.changes.results++;
  }

  private async addSettings(theirs: RecordOf<"settings">): Promise<void> {
    const mine = await this.records.get("settings");
    if (isNewer(mine) || isSameSettings(readSettings(ifReadable(mine)), readSettings(theirs)))
      return;
    this.records.put("settings", undefined, readSettings(theirs));
    this.changes.settings = true;
  }

  private async soundGame(id: string): Promise<Save | undefined> {
    const save = ifReadable(await this.records.get("game", id));
    return save && ifReadable(checkGame(save))?.save;
  }

  private write(save: Save): void {
    const copies = this.copiesOf(save);
    const place = copies.findIndex(({ id }) => id === save.id);
    copies[place < 0 ? copies.length : place] = save;
    this.records.put("game", save.id, save);
  }

  /** The copies of a game. A branch has a new id, so they are matched by deal and starting time. */
  private copiesOf(save: Save): Save[] {
    const origin = `${makeDealCode(save)} ${save.startedAt}`;
    const copies = this.copies.get(origin) ?? [];
    this.copies.set(origin, copies);
    return copies;
  }
}

/** Whether a copy replays. One whose log is the start of a sound game's does, which saves the replay. */
function isSoundBeside(copy: Save, game: Save): boolean {
  return continues(game.log, copy.log) || !(checkGame(copy) instanceof Unreadable);
}
