import * as v from "valibot";
import { TimeSchema } from "../game/fields.ts";
import { checksum } from "../games/codes.ts";
import {
  isLocal,
  isNewerVersion,
  parseKey,
  type RecordKind,
  setAsideKey,
  VersionedSchema,
} from "../storage/formats.ts";
import { FORMAT_VERSION } from "../storage/migrations.ts";
import { Contents } from "./contents.ts";

const APP = "sets-and-runs";
/** Room for over 100,000 games as exported, or 20,000 after an editor has re-indented them. */
export const MAX_BACKUP_BYTES = 250_000_000;
/** Enough of a file to tell a photo or a film from JSON, without loading it all. */
const OPENING_BYTES = 1024;
const RECORDS_PER_REPORT = 200;

const OursSchema = v.looseObject({ app: v.literal(APP) });
const BackupSchema = v.object({
  ...VersionedSchema.entries,
  exportedAt: TimeSchema,
  checksum: v.optional(v.string()),
  records: v.custom<object>((records) => records?.constructor === Object),
});

export type Progress = (fraction: number) => void;

/** Why a file can't be imported. */
export interface BadBackup {
  fault: "too-large" | "empty" | "not-a-backup" | "not-utf8" | "cut-off" | "newer" | "damaged";
  /** The kind of record at fault, where it is known. */
  part?: RecordKind;
}

/** A backup is the store itself, unchecked, with a checksum that vouches for it. */
export function makeBackup(stored: ReadonlyMap<string, unknown>): Blob {
  const entries = [...stored].filter(([key, raw]) => raw !== undefined && !isLocal(key));
  const records = JSON.stringify(Object.fromEntries(entries));
  const head = JSON.stringify({
    app: APP,
    version: FORMAT_VERSION,
    exportedAt: Date.now(),
    checksum: checksum(records),
  });
  return new Blob([head.slice(0, -1), ',"records":', records, "}"], { type: "application/json" });
}

/**
 * Checks a whole file, and refuses it at the first record that is not sound. But damage in a file
 * that is just as it was exported came from the device, and is set aside as it would be there.
 */
export async function readBackup(file: Blob, progress?: Progress): Promise<Contents | BadBackup> {
  if (file.size > MAX_BACKUP_BYTES) return { fault: "too-large" };
  const opening = await file.slice(0, OPENING_BYTES).text();
  if (!/^\s*(\{|$)/.test(opening)) return { fault: "not-a-backup" };
  const backup = backupIn(await file.arrayBuffer());
  if (typeof backup === "string") return { fault: backup };
  const contents = new Contents();
  let isAsExported: boolean | undefined;
  for (const [key, raw] of reporting(Object.entries(backup.records), progress)) {
    const fault = contents.add(key, raw)?.cause;
    if (!fault) continue;
    isAsExported ??= backup.checksum === checksum(JSON.stringify(backup.records));
    if (fault === "newer" || !isAsExported)
      return { fault, part: parseKey(key).kind as RecordKind | undefined };
    contents.setAside.set(setAsideKey(key, backup.exportedAt), raw);
  }
  return contents;
}

function backupIn(bytes: ArrayBuffer): v.InferOutput<typeof BackupSchema> | BadBackup["fault"] {
  let text: string | undefined;
  let json: unknown;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    json = JSON.parse(text);
  } catch {
    if (text === undefined) return "not-utf8";
    if (text.trim() === "") return "empty";
    return text.includes(`"${APP}"`) ? "cut-off" : "not-a-backup";
  }
  if (!v.is(OursSchema, json)) return "not-a-backup";
  if (isNewerVersion(json)) return "newer";
  return v.is(BackupSchema, json) ? json : "damaged";
}

function* reporting<T>(items: readonly T[], progress?: Progress): Generator<T> {
  for (const [done, item] of items.entries()) {
    if (done > 0 && done % RECORDS_PER_REPORT === 0) progress?.(done / items.length);
    yield item;
  }
}
