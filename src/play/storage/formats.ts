// The kinds of record, their keys, and the one way in and out for each.
import * as v from "valibot";
import { IdSchema } from "../game/fields.ts";
import { RatingSchema } from "../game/medals.ts";
import { ReplayError, replay } from "../game/replay.ts";
import { type Result, ResultSchema, resultOf } from "../game/results.ts";
import { type Save, SaveSchema } from "../game/save.ts";
import { DrillSchema } from "../set/drills.ts";
import { StoredSettingsSchema } from "../settings.ts";
import { DigestSchema } from "../stats/digest.ts";
import { StarSchema } from "../steps/star.ts";
import { downgrade, FORMAT_VERSION, upgrade } from "./migrations.ts";

const SCHEMAS = {
  game: SaveSchema,
  result: ResultSchema,
  /** A slot's games by id: the one on the table, then any that wait their turn. */
  slot: v.strictObject({ games: v.array(IdSchema) }),
  drill: DrillSchema,
  star: StarSchema,
  settings: StoredSettingsSchema,
  /** Derived from the results, so it can be lost without harm. */
  digest: DigestSchema,
  /** Derived from a deal, and kept only because that is slow. */
  rating: RatingSchema,
  /** Names the last erase, so that a tab which missed the news writes nothing back. */
  erased: v.object({ mark: v.string() }),
};

export type Kind = keyof typeof SCHEMAS;
export type RecordOf<K extends Kind> = v.InferOutput<(typeof SCHEMAS)[K]>;

/** Begins the key of a record that could not be read, and is kept exactly as it was found. */
const SET_ASIDE = "damaged:";

export function keyOf(kind: Kind, id?: string): string {
  return id === undefined ? kind : `${kind}:${id}`;
}

export function setAsideKey(key: string, at = Date.now()): string {
  return `${SET_ASIDE}${key}:${at}`;
}

/** With no kind, the key is one that this release does not know. */
export function parseKey(key: string): { kind?: Kind | "setAside"; id: string } {
  if (key.startsWith(SET_ASIDE)) return { kind: "setAside", id: key };
  const [kind = "", ...id] = key.split(":");
  return { kind: Object.hasOwn(SCHEMAS, kind) ? (kind as Kind) : undefined, id: id.join(":") };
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

export function decode<K extends Kind>(
  kind: K,
  id: string | undefined,
  raw: unknown,
): RecordOf<K> | Unreadable {
  if (!v.is(VersionedSchema, raw)) return new Unreadable("damaged", raw);
  const { version, ...fields } = raw;
  if (version > FORMAT_VERSION) return new Unreadable("newer", raw);
  const { success, output, issues } = v.safeParse(SCHEMAS[kind], upgrade(kind, version, fields));
  if (!success) return new Unreadable(issues.some(isUnknownName) ? "newer" : "damaged", raw);
  const isMisfiled = id !== undefined && "id" in fields && fields.id !== id;
  return isMisfiled ? new Unreadable("damaged", raw) : (output as RecordOf<K>);
}

/** Whether the fault is only a field, a mode or a move that a later release may have added. */
function isUnknownName({ type, expected, input }: v.BaseIssue<unknown>): boolean {
  if (type === "strict_object") return expected === "never";
  return (type === "picklist" || type === "variant") && typeof input === "string";
}

export function encode<K extends Kind>(kind: K, record: RecordOf<K>): { version: number } {
  const present = Object.entries(record).filter(([, value]) => value !== undefined);
  return downgrade(kind, Object.fromEntries(present));
}

/** A save that has passed its schema still has to pass the engine, which also says how it ended. */
export function checkGame(save: Save): { save: Save; result: Result | undefined } | Unreadable {
  try {
    const result = resultOf(save, replay(save));
    return { save: { ...save, endedAt: result?.endedAt }, result };
  } catch (error) {
    if (error instanceof ReplayError) return new Unreadable("damaged", encode("game", save));
    throw error;
  }
}
