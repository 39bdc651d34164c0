import { continues } from "../game/events.ts";
import { newId } from "../game/fields.ts";
import { hasBegun, hasEnded, isUnderWay } from "../game/played.ts";
import { type Options, slotOf } from "../games/list.ts";
import type { Result } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import { mergeCopy } from "../storage/copies.ts";
import { noteResults } from "../storage/derived.ts";
import { checkGame, ifReadable, isNewer, type RecordOf, Unreadable } from "../storage/formats.ts";
import { mergeSettings, noteImported } from "../storage/imported.ts";
import { addPlaces, gainsPlaces } from "../storage/places.ts";
import type { Records } from "../storage/records.ts";
import { isSameSettings, readSettings } from "../storage/settings.ts";
import type { Item } from "./items.ts";
import type { Origins } from "./origins.ts";

/** Which game takes the table where both have one under way. The other waits its turn. */
export type Choice = "replace" | "keep";

/** What a merge does. It is the same for either choice. */
export interface Changes {
  results: number;
  /** Games in progress that are new here, or further on than the copy here. */
  inProgress: number;
  /** Games that went one way here and another way there, and are now two. */
  branches: number;
  /** Games that were dealt, and have no move. */
  deals: number;
  drills: number;
  stars: number;
  /** Finished lessons, and tries in warm-ups. */
  practices: number;
  settings: boolean;
  /** Whatever else is written, such as a friend's race or a record that was set aside. */
  others: number;
  any: boolean;
  /** The games under way here that the choice applies to. */
  conflicts: Options[];
}

/**
 * Adds a backup to the records. Nothing on this device is lost: a game is overwritten only by one
 * that holds its whole log, a damaged record is set aside, and one from a newer release is left.
 */
export class Merge {
  readonly changes: Changes = {
    results: 0,
    inProgress: 0,
    branches: 0,
    deals: 0,
    drills: 0,
    stars: 0,
    practices: 0,
    settings: false,
    others: 0,
    any: false,
    conflicts: [],
  };
  /** The ids of the games that the conflicts are about. */
  readonly contested: string[] = [];

  /** Of the games under way here, only the `yielding` leave the table to the backup's. */
  constructor(
    private readonly records: Records,
    private readonly origins: Origins,
    private readonly yielding: readonly string[],
  ) {}

  /** Gives those of the items that changed something. */
  async add(items: readonly Item[]): Promise<Item[]> {
    const { records, changes } = this;
    await Promise.all(items.map((item) => this.fetchFor(item)));
    const needed: Item[] = [];
    for (const item of items) {
      const [writes, told] = [records.writes, this.told()];
      await this.addItem(item);
      if (records.writes === writes) continue;
      needed.push(item);
      changes.any = true;
      if (this.told() === told) changes.others++;
    }
    const games = needed.filter((item) => item.kind === "game" || item.kind === "result");
    await noteImported(
      records,
      games.map(({ record }) => record),
    );
    return needed;
  }

  /** Asking for all at once keeps the transaction short. */
  private async fetchFor(item: Item): Promise<unknown> {
    if (item.kind === "settings" || item.kind === "setAside") return;
    const { records } = this;
    const ids = [item.record.id];
    if (item.kind !== "game" && item.kind !== "result") return records.fetch(item.kind, ids);
    const slots = item.record.day ? [slotOf(item.record)] : [];
    return Promise.all([
      records.fetch("game", ids),
      records.fetch("result", ids),
      records.fetch("slot", slots),
    ]);
  }

  /** It grows with each change that the preview has a line of its own for. */
  private told(): number {
    const { results, inProgress, branches, deals, drills, stars, practices, settings } =
      this.changes;
    return results + inProgress + branches + deals + drills + stars + practices + Number(settings);
  }

  private async addItem(item: Item): Promise<void> {
    if (item.kind === "game") await this.addGame(item.record, item.result, item.wasSeated);
    else if (item.kind === "setAside") await this.records.keepAside(item.key, item.record);
    else if (item.kind === "settings") await this.addSettings(item.record);
    else if (item.kind === "result") {
      if (!(await this.mayGoOn(item.record.id))) await this.addResult(item.record);
    } else if (await this.records.addOnce(item.kind, item.record)) this.changes[`${item.kind}s`]++;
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

    const found = await this.origins.copiesOf(theirs, this.records);
    const copies = found.filter((copy) => isSoundBeside(copy, theirs));
    const copy = mergeCopy(theirs, copies);
    const merged = gainsPlaces(copy, theirs) ? { ...copy, lineup: theirs.lineup } : copy;
    const before = copies.find(({ id }) => id === merged.id);
    const isTaken = !before && !!(await this.soundGame(theirs.id));
    const save = isTaken ? { ...merged, id: newId(merged) } : merged;
    if (save.log !== before?.log) {
      if (!(await this.seat(save, wasSeated)) && !hasBegun(save)) return;
      if (namesake && !before && !isTaken) await this.records.setAside("game", theirs.id);
      if (!before && copies.length > 0) this.changes.branches++;
      if (!result) this.changes[isUnderWay(save) ? "inProgress" : "deals"]++;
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
    this.contested.push(seated.id);
    return this.yielding.includes(seated.id);
  }

  /** Whether a game may yet end here, and must not find another result in the place of its own. */
  private async mayGoOn(id: string): Promise<boolean> {
    const game = await this.records.get("game", id);
    return game instanceof Unreadable ? isNewer(game) : !!game && !hasEnded(game);
  }

  private async addResult(result: Result): Promise<void> {
    if (await this.records.addOnce("result", result)) this.changes.results++;
    else if (await addPlaces(this.records, result)) await noteResults(this.records, [result.id]);
  }

  private async addSettings(theirs: RecordOf<"settings">): Promise<void> {
    const mine = await this.records.get("settings");
    const merged = mergeSettings(ifReadable(mine), theirs);
    if (isNewer(mine) || isSameSettings(readSettings(ifReadable(mine)), merged)) return;
    this.records.put("settings", undefined, merged);
    this.changes.settings = true;
  }

  private async soundGame(id: string): Promise<Save | undefined> {
    const save = ifReadable(await this.records.get("game", id));
    return save && ifReadable(checkGame(save))?.save;
  }

  private write(save: Save): void {
    this.origins.add(save);
    this.records.put("game", save.id, save);
  }
}

/** Whether a copy replays. One whose log is the start of a sound game's does, which saves the replay. */
function isSoundBeside(copy: Save, game: Save): boolean {
  return continues(game.log, copy.log) || !(checkGame(copy) instanceof Unreadable);
}
