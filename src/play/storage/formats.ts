// The kinds of record, their keys, and the one way in and out for each.

import * as v from "valibot";
import { IdSchema } from "../game/fields.ts";
import { ReplayError } from "../game/log.ts";
import { outcomeOf } from "../game/played.ts";
import { RatingSchema } from "../games/medals.ts";
import { OverviewSchema } from "../games/overview.ts";
import { type Result, ResultSchema } from "../games/results.ts";
import { replay, type Save, SaveSchema } from "../games/save.ts";
import { PracticeSchema } from "../learn/practice.ts";
import { DrillSchema } from "../set/drill-result.ts";
import { StarSchema } from "../steps/star.ts";
import { FORMAT_VERSION, upgrade } from "./migrations.ts";
import { StoredSettingsSchema } from "./settings.ts";

const SCHEMAS = {
  game: SaveSchema,
  result: ResultSchema,
  /** A slot's games by id: the one on the table, then any that wait their turn. */
  slot: v.strictObject({ games: v.array(IdSchema) }),
  drill: DrillSchema,
  star: StarSchema,
  practice: PracticeSchema,
  settings: StoredSettingsSchema,
  /** The running totals of the results. The statistics check its fields, so no game loads those. */
  digest: v.looseObject({}),
  overview: OverviewSchema,
  /** A page of the results' seeds, each with the result's id. */
  index: v.object({ rows: v.array(v.tuple([v.string(), v.string()])) }),
  /** The results that those three have yet to take in, if known, and a mark of the latest. */
  backlog: v.object({ mark: v.optional(v.string()), ids: v.optional(v.array(v.string())) }),
  /** Derived from a deal, and kept only because that is slow. */
  rating: RatingSchema,
  /** Names the last erase, so that a tab which missed the news writes nothing back. */
  erased: v.object({ mark: v.string() }),
  /** Under a slot's name: the window that may write its games, and whether it found them gone. */
  writer: v.object({ window: v.string(), refilled: v.boolean() }),
  /** Under `cardsOf` a deal: for how long it has been seen, and a game that gave its cards away. */
  look: v.object({ elapsed: v.number(), spoiledBy: v.optional(v.string()) }),
  /** An import that is under way, and its parts. The worker checks their fields. */
  import: v.looseObject({}),
  staged: v.looseObject({}),
  /** The slot whose table was open last, unless the player has left it. */
  lastTable: v.object({ slot: v.optional(v.string()) }),
  /** Under a room's code: the secret of this device's seat. The room's client checks its fields. */
  seat: v.looseObject({}),
};

export type RecordKind = keyof typeof SCHEMAS;
/** The kinds that a player collects: each record is written once, and never changes. */
export type Collected = "drill" | "star" | "practice";
export type RecordOf<K extends RecordKind> = v.InferOutput<(typeof SCHEMAS)[K]>;

/** Begins the key of a record that could not be read, and is kept exactly as it was found. */
const SET_ASIDE = "damaged:";

export function keyOf(kind: RecordKind, id?: string): string {
  return id === undefined ? kind : `${kind}:${id}`;
}

export function setAsideKey(key: string, at = Date.now()): string {
  return `${SET_ASIDE}${key}:${at}`;
}

/** With no kind, the key is one that this release does not know. */
export function parseKey(key: string): { kind?: RecordKind | "setAside"; id: string } {
  if (key.startsWith(SET_ASIDE)) return { kind: "setAside", id: key };
  const [kind = "", ...id] = key.split(":");
  return {
    kind: Object.hasOwn(SCHEMAS, kind) ? (kind as RecordKind) : undefined,
    id: id.join(":"),
  };
}

/** A record that this release can't use. */
export class Unreadable {
  constructor(
    readonly cause: "damaged" | "newer",
    readonly raw: unknown,
  ) {}
}

export function isNewer(record: unknown): boolean {
  return record instanceof Unreadable && record.cause === "newer";
}

export function ifReadable<T>(record: T | Unreadable): T | undefined {
  return record instanceof Unreadable ? undefined : record;
}

export const VersionedSchema = v.looseObject({
  version: v.pipe(v.number(), v.integer(), v.minValue(1)),
});

/** Any change to a format raises the version, so nothing else can mark a newer release's work. */
export function isNewerVersion(raw: unknown): boolean {
  return v.is(VersionedSchema, raw) && raw.version > FORMAT_VERSION;
}

export function decode<K extends RecordKind>(
  kind: K,
  id: string | undefined,
  raw: unknown,
): RecordOf<K> | Unreadable {
  if (isNewerVersion(raw)) return new Unreadable("newer", raw);
  if (!v.is(VersionedSchema, raw)) return new Unreadable("damaged", raw);
  const { version, ...fields } = raw;
  const { success, output } = v.safeParse(SCHEMAS[kind], upgrade(kind, version, fields));
  const isMisfiled = id !== undefined && "id" in fields && fields.id !== id;
  return !success || isMisfiled ? new Unreadable("damaged", raw) : (output as RecordOf<K>);
}

export function encode<K extends RecordKind>(record: RecordOf<K>): { version: number } {
  const present = Object.entries(record).filter(([, value]) => value !== undefined);
  return { version: FORMAT_VERSION, ...Object.fromEntries(present) };
}

/** A save that has passed its schema still has to pass the engine. */
export function orDamaged<T>(save: Save, open: (save: Save) => T): T | Unreadable {
  try {
    return open(save);
  } catch (error) {
    if (error instanceof ReplayError) return new Unreadable("damaged", encode(save));
    throw error;
  }
}

/** The replay also says whether the game has ended, and how. */
export function checkGame(save: Save): { save: Save; result: Result | undefined } | Unreadable {
  return orDamaged(save, () => {
    const result = outcomeOf(save, replay(save));
    return { save: { ...save, endedAt: result?.endedAt }, result };
  });
}
