import * as v from "valibot";
import { FORMAT_VERSION } from "../format.ts";
import { TimeSchema, VersionSchema } from "../save.ts";
import { DAMAGED } from "../storage/keys.ts";
import { readRecord, Unreadable } from "../storage/records.ts";
import { Contents, type Records } from "./contents.ts";

const APP = "sets-and-runs";
/** Room for over 100,000 games as exported, or 20,000 after an editor has re-indented them. */
export const MAX_BACKUP_BYTES = 250_000_000;
/** Enough of a file to tell a photo or a film from JSON, without loading it all. */
const OPENING_BYTES = 1024;
/** Checking yields to the screen this often, since every game is replayed. */
const RECORDS_PER_BREATH = 200;

const BackupSchema = v.object({
  app: v.literal(APP),
  version: VersionSchema,
  exportedAt: TimeSchema,
  records: v.record(v.string(), v.unknown()),
});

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
  const exportedAt = Date.now();
  const records: Record<string, unknown> = {};
  for await (const [key, raw] of paced([...stored], progress)) {
    // Carried as set aside, or one damaged game would make the whole file fail to import.
    const isDamaged = new Contents().add(key, raw)?.cause === "damaged";
    records[isDamaged ? `${DAMAGED}${key}:${exportedAt}` : key] = raw;
  }
  const text = JSON.stringify({ app: APP, version: FORMAT_VERSION, exportedAt, records });
  return new Blob([text], { type: "application/json" });
}

/** Checks a whole file, and refuses it at the first record that is not sound. */
export async function readBackup(file: Blob, progress?: Progress): Promise<Contents | BadBackup> {
  if (file.size > MAX_BACKUP_BYTES) return new BadBackup("too-large");
  const opening = await file.slice(0, OPENING_BYTES).text();
  if (!/^\s*(\{|$)/.test(opening)) return new BadBackup("not-a-backup");
  const backup = parseBackup(await file.text());
  if (backup instanceof BadBackup) return backup;

  const contents = new Contents();
  for await (const [key, raw] of paced(Object.entries(backup.records), progress)) {
    const fault = contents.add(key, raw);
    if (fault) return new BadBackup(fault.cause, `${key}, ${fault.detail}`);
  }
  return contents;
}

function parseBackup(text: string): v.InferOutput<typeof BackupSchema> | BadBackup {
  if (text.trim() === "") return new BadBackup("empty");
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    return new BadBackup(text.includes(`"${APP}"`) ? "cut-off" : "not-a-backup");
  }
  if (!v.is(v.object({ app: v.literal(APP) }), json)) return new BadBackup("not-a-backup");
  const backup = readRecord(BackupSchema, json);
  return backup instanceof Unreadable ? new BadBackup(backup.cause, backup.detail) : backup;
}

async function* paced<T>(items: readonly T[], progress?: Progress): AsyncGenerator<T> {
  for (const [done, item] of items.entries()) {
    if (done > 0 && done % RECORDS_PER_BREATH === 0) {
      progress?.(done / items.length);
      await new Promise((resume) => setTimeout(resume));
    }
    yield item;
  }
}
