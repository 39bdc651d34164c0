import * as v from "valibot";
import { DrillSchema } from "../drills.ts";
import { ResultSchema } from "../results.ts";
import { type Save, VersionSchema } from "../save.ts";
import { readSettings, type Settings } from "../settings.ts";
import { DAMAGED, DRILL, GAME, RESULT, SETTINGS, SLOT } from "../storage/keys.ts";
import { readGame, readRecord, SlotSchema, Unreadable } from "../storage/records.ts";

/** Stored records by key. */
export type Records = Map<string, unknown>;

/**
 * The kinds of record that never change once written, each stored under its prefix and its id.
 * A line here is all that a new kind needs to be exported, checked and merged.
 */
const ADD_ONLY: [prefix: string, schema: v.GenericSchema<unknown, { id: string }>][] = [
  [RESULT, ResultSchema],
  [DRILL, DrillSchema],
];

const VersionedSchema = v.object({ version: VersionSchema });
const MISFILED = new Unreadable("damaged", "it does not belong under this key");

/** Reads an add-only record. Gives nothing if the key is of another kind. */
export function readAddOnly(key: string, raw: unknown): { id: string } | Unreadable | undefined {
  const kind = ADD_ONLY.find(([prefix]) => key.startsWith(prefix));
  if (!kind) return undefined;
  const [prefix, schema] = kind;
  const record = readRecord(schema, raw);
  return record instanceof Unreadable || key === prefix + record.id ? record : MISFILED;
}

/** The records of a backup that have passed their checks, sorted by how they merge. */
export class Contents {
  /** By id. A game has `endedAt` exactly if its replay ends. */
  readonly games = new Map<string, Save>();
  /** The id of the game on the table, by the slot's name. */
  readonly seated = new Map<string, string | undefined>();
  /** Add-only records and those that were set aside, by key. */
  readonly additions: Records = new Map();
  settings: Settings | undefined;

  /** Takes a record in, or says why it can't. */
  add(key: string, raw: unknown): Unreadable | undefined {
    if (key.startsWith(GAME)) return this.addGame(key, raw);
    if (key.startsWith(SLOT)) return this.addSlot(key, raw);
    if (key === SETTINGS) return this.addSettings(raw);
    if (!key.startsWith(DAMAGED)) return this.addAddOnly(key, raw);
    this.additions.set(key, raw);
    return undefined;
  }

  private addGame(key: string, raw: unknown): Unreadable | undefined {
    const game = readGame(raw);
    if (game instanceof Unreadable) return game;
    if (key !== GAME + game.id) return MISFILED;

    // The replay outranks what the file says about a game's end.
    const { save, result } = game.state.peek();
    const { endedAt: _, ...unended } = save;
    this.games.set(game.id, result ? { ...unended, endedAt: result.endedAt } : unended);
    if (result) this.additions.set(RESULT + game.id, result);
    else this.additions.delete(RESULT + game.id);
    return undefined;
  }

  private addSlot(key: string, raw: unknown): Unreadable | undefined {
    const slot = readRecord(SlotSchema, raw);
    if (slot instanceof Unreadable) return slot;
    this.seated.set(key.slice(SLOT.length), slot.games[0]);
    return undefined;
  }

  private addSettings(raw: unknown): Unreadable | undefined {
    const record = readRecord(VersionedSchema, raw);
    if (record instanceof Unreadable) return record;
    this.settings = readSettings(raw);
    return undefined;
  }

  private addAddOnly(key: string, raw: unknown): Unreadable | undefined {
    const record = readAddOnly(key, raw) ?? ofUnknownKind(raw);
    if (record instanceof Unreadable) return record;
    const wasReplayed = key.startsWith(RESULT) && this.games.has(record.id);
    if (!wasReplayed) this.additions.set(key, record);
    return undefined;
  }
}

/** A later release can add a kind of record without raising the version. */
function ofUnknownKind(raw: unknown): Unreadable {
  const isRecord = v.is(v.object({ version: v.number() }), raw);
  return isRecord ? new Unreadable("newer", "its kind is unknown") : MISFILED;
}
