import * as v from "valibot";
import { ResultSchema } from "../results.ts";
import { FORMAT_VERSION, TimeSchema, VersionSchema } from "../save.ts";
import {
  DAMAGED,
  GAME,
  RESULT,
  readGame,
  readRecord,
  SETTINGS,
  SLOT,
  SlotSchema,
  Unreadable,
} from "../storage/records.ts";

const APP = "sets-and-runs";
/** Room for over 100,000 games as exported, or 20,000 after an editor has re-indented them. */
export const MAX_BACKUP_BYTES = 250_000_000;
/** Checking yields to the screen this often, since every game is replayed. */
const RECORDS_PER_BREATH = 200;

const BackupSchema = v.object({
  app: v.literal(APP),
  version: VersionSchema,
  exportedAt: TimeSchema,
  records: v.record(v.string(), v.unknown()),
});

/** Stored records by key. */
export type Records = Map<string, unknown>;
export type Progress = (fraction: number) => void;

/** Why a file can't be imported. */
export class BadBackup {
  constructor(
    readonly cause: "too-large" | "empty" | "not-a-backup" | "cut-off" | Unreadable["cause"],
    readonly detail = "",
  ) {}
}

/** A backup is the store itself, so whatever is stored joins it. */
export async function makeBackup(stored: Records, progress?: Progress): Promise<Blob> {
  const records: Record<string, unknown> = {};
  const exportedAt = Date.now();
  for await (const [key, raw, checked] of checkAll(stored, progress)) {
    // Carried as set aside, or one damaged game would make the whole file fail to import.
    const isDamaged = checked instanceof Unreadable && checked.cause === "damaged";
    records[isDamaged ? `${DAMAGED}${key}:0` : key] = raw;
  }
  const text = JSON.stringify({ app: APP, version: FORMAT_VERSION, exportedAt, records });
  return new Blob([text], { type: "application/json" });
}

/** Checks a whole file, and gives its records in their clean form. */
export async function readBackup(file: Blob, progress?: Progress): Promise<Records | BadBackup> {
  if (file.size > MAX_BACKUP_BYTES) return new BadBackup("too-large");
  const backup = parseBackup(await file.text());
  if (backup instanceof BadBackup) return backup;

  const records: Records = new Map();
  for await (const [key, , checked] of checkAll(
    new Map(Object.entries(backup.records)),
    progress,
  )) {
    if (checked instanceof Unreadable)
      return new BadBackup(checked.cause, `${key}, ${checked.detail}`);
    // A result that comes from a replay outranks the one that the file states.
    for (const [name, value] of checked)
      if (name !== key || !records.has(name)) records.set(name, value);
  }
  return records;
}

function parseBackup(text: string): v.InferOutput<typeof BackupSchema> | BadBackup {
  if (text.trim() === "") return new BadBackup("empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return new BadBackup(
      /^\s*\{/.test(text) && text.includes(`"${APP}"`) ? "cut-off" : "not-a-backup",
    );
  }
  if (!v.is(v.object({ app: v.literal(APP) }), json)) return new BadBackup("not-a-backup");
  const backup = readRecord(BackupSchema, json);
  return backup instanceof Unreadable ? new BadBackup(backup.cause, backup.detail) : backup;
}

type Checked = [key: string, value: unknown][] | Unreadable;

async function* checkAll(
  records: Records,
  progress?: Progress,
): AsyncGenerator<[string, unknown, Checked]> {
  let done = 0;
  for (const [key, raw] of records) {
    yield [key, raw, check(key, raw)];
    if (++done % RECORDS_PER_BREATH > 0) continue;
    progress?.(done / records.size);
    await new Promise((resume) => setTimeout(resume));
  }
}

/** The clean records that one record stands for: an ended game also yields its result. */
function check(key: string, raw: unknown): Checked {
  if (key.startsWith(DAMAGED)) return [[key, raw]];
  if (key.startsWith(GAME)) {
    const game = readGame(raw);
    if (game instanceof Unreadable) return game;
    if (key !== GAME + game.id) return misfiled;
    const { save, result } = game.state.peek();
    return result
      ? [
          [key, save],
          [RESULT + game.id, result],
        ]
      : [[key, save]];
  }
  if (key.startsWith(RESULT)) {
    const result = readRecord(ResultSchema, raw);
    if (result instanceof Unreadable) return result;
    return key === RESULT + result.id ? [[key, result]] : misfiled;
  }
  if (key !== SETTINGS && !key.startsWith(SLOT)) return misfiled;
  const record = readRecord(
    key === SETTINGS ? v.looseObject({ version: VersionSchema }) : SlotSchema,
    raw,
  );
  return record instanceof Unreadable ? record : [[key, record]];
}

const misfiled = new Unreadable("damaged", "it does not belong under this key");
