import * as v from "valibot";
import { slotOf } from "../address.ts";
import { FORMAT_VERSION, type Options, type Save, SaveSchema } from "../save.ts";
import { readSettings } from "../settings.ts";
import { DAMAGED, GAME, isNewer, RESULT, SETTINGS, SLOT, SlotSchema } from "../storage/records.ts";
import type { Records } from "./file.ts";

/**
 * What importing a checked backup would write. Nothing on this device is lost: a game in progress
 * that leaves its slot waits its turn, and one is overwritten only by a later state of itself.
 */
export class Merge {
  readonly writes: Records = new Map();
  /** The games in progress here that the backup would replace, if allowed to. */
  readonly conflicts: Options[] = [];

  constructor(
    private readonly stored: Records,
    private readonly backup: Records,
    private readonly replace: boolean,
  ) {
    const unfinished = new Map<string, Save[]>();
    for (const [key, value] of backup) {
      if (key === SETTINGS) this.mergeSettings(value);
      else if (key.startsWith(GAME)) {
        const save = value as Save;
        if (!this.admits(save)) continue;
        if (!backup.has(RESULT + save.id))
          unfinished.set(slotOf(save), [...(unfinished.get(slotOf(save)) ?? []), save]);
        else this.write(key, save);
      }
    }
    for (const [slot, saves] of unfinished) this.mergeSlot(SLOT + slot, saves);
    for (const [key, value] of backup) if (this.isMissing(key)) this.write(key, value);
  }

  /** Whether a game from the backup is new here, or further on than the copy here. */
  private admits(save: Save): boolean {
    const raw = this.stored.get(GAME + save.id);
    if (!v.is(SaveSchema, raw)) return !isNewer(raw);
    if (raw.endedAt !== undefined || raw.revision >= save.revision) return false;
    if (raw.log.length === 0) return true;
    this.conflicts.push(raw.options);
    return this.replace;
  }

  /** Records that are only ever added. A result stays out while its game goes on here. */
  private isMissing(key: string): boolean {
    if (key.startsWith(SLOT) || key.startsWith(GAME) || key === SETTINGS) return false;
    const game = GAME + key.slice(RESULT.length);
    const goesOn = key.startsWith(RESULT) && !this.writes.has(game) && this.unfinishedHere(game);
    return !this.stored.has(key) && !goesOn;
  }

  private mergeSlot(key: string, saves: Save[]): void {
    if (isNewer(this.stored.get(key))) return;
    const here = idsIn(this.stored.get(key));
    const seated = this.unfinishedHere(GAME + here[0]);
    const head = saves.find((save) => save.id === idsIn(this.backup.get(key))[0]);

    const isContested = !!head && !!seated?.log.length && seated.id !== head.id;
    if (isContested && head.log.length > 0) this.conflicts.push(seated.options);
    const takesSeat = head && (!isContested || (this.replace && head.log.length > 0));

    // A game with no move is worth having only on the table.
    const kept = saves.filter((save) => save.log.length > 0 || (takesSeat && save === head));
    if (kept.length === 0) return;
    for (const save of kept) this.write(GAME + save.id, save);
    const games = new Set([
      ...(takesSeat ? [head.id] : []),
      ...here,
      ...kept.map((save) => save.id),
    ]);
    this.writes.set(key, { version: FORMAT_VERSION, games: [...games] });
  }

  private mergeSettings(raw: unknown): void {
    const [here, settings] = [this.stored.get(SETTINGS), readSettings(raw)];
    if (isNewer(here) || JSON.stringify(readSettings(here)) === JSON.stringify(settings)) return;
    this.writes.set(SETTINGS, { version: FORMAT_VERSION, ...settings });
  }

  private unfinishedHere(key: string): Save | undefined {
    const raw = this.stored.get(key);
    return v.is(SaveSchema, raw) && raw.endedAt === undefined ? raw : undefined;
  }

  private write(key: string, value: unknown): void {
    const old = this.stored.get(key);
    if (old !== undefined && !v.is(SaveSchema, old))
      this.writes.set(`${DAMAGED}${key}:${Date.now()}`, old);
    this.writes.set(key, value);
  }
}

function idsIn(slot: unknown): string[] {
  return v.is(SlotSchema, slot) ? slot.games : [];
}
