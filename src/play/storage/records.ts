import * as v from "valibot";
import { FORMAT_VERSION } from "../format.ts";
import { ReplayError } from "../replay.ts";
import { IdSchema, SaveSchema, VersionSchema } from "../save.ts";
import { Session } from "../session.ts";
import { DAMAGED } from "./keys.ts";
import type { Transaction } from "./store.ts";

/** A slot's games by id: the one on the table, then any that wait their turn. */
export const SlotSchema = v.object({ version: VersionSchema, games: v.array(IdSchema) });

/** A record that this release can't use, and why. */
export class Unreadable {
  constructor(
    readonly cause: "damaged" | "newer",
    readonly detail: string,
  ) {}
}

const NewerSchema = v.object({ version: v.pipe(v.number(), v.minValue(FORMAT_VERSION + 1)) });

export function isNewer(raw: unknown): boolean {
  return v.is(NewerSchema, raw);
}

export function readRecord<S extends v.GenericSchema>(
  schema: S,
  raw: unknown,
): v.InferOutput<S> | Unreadable {
  const parsed = v.safeParse(schema, raw, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const detail = `${v.getDotPath(issue) ?? "record"}: ${issue.message}`;
  return new Unreadable(isNewer(raw) ? "newer" : "damaged", detail);
}

/** Every record under a prefix that this release can read. */
export async function listRecords<S extends v.GenericSchema>(
  tx: Transaction,
  prefix: string,
  schema: S,
): Promise<v.InferOutput<S>[]> {
  const records = (await tx.list(prefix)).map(([, raw]) => readRecord(schema, raw));
  return records.filter((record) => !(record instanceof Unreadable));
}

/** The one way in for a saved game: through the schema, then through the engine. */
export function readGame(raw: unknown): Session | Unreadable {
  const save = readRecord(SaveSchema, raw);
  if (save instanceof Unreadable) return save;
  try {
    return new Session(save);
  } catch (error) {
    if (error instanceof ReplayError) return new Unreadable("damaged", error.message);
    throw error;
  }
}

/** Moves a damaged record out of the way. It stays in storage, and goes into backups. */
export function setAside(tx: Transaction, key: string, raw: unknown): void {
  tx.set(`${DAMAGED}${key}:${Date.now()}`, raw);
  tx.delete(key);
}
