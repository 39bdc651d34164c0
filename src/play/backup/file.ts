import * as v from "valibot";
import { TimeSchema } from "../game/fields.ts";
import { checksum } from "../games/codes.ts";
import {
  isNewerVersion,
  parseKey,
  type RecordKind,
  setAsideKey,
  VersionedSchema,
} from "../storage/formats.ts";
import { isLocal } from "../storage/local.ts";
import { FORMAT_VERSION } from "../storage/migrations.ts";
import { Contents, type Integrity } from "./contents.ts";
import { hasLongName } from "./names.ts";

const APP = "sets-and-runs";
/** Room for over 100,000 games as exported, or 20,000 after an editor has re-indented them. */
export const MAX_BACKUP_BYTES = 250_000_000;
/** Enough of each end of a file to tell whether it is ours, without loading it all. */
const END_BYTES = 16_384;
/** The app's name, or a record, in case the name is what has been damaged. */
const OURS = /"app"\s*:\s*"sets-and-runs"|"(game|result|slot):[\w/-]+"\s*:\s*\{\s*"version"/;
const FIRST_SEALED_VERSION = 3;
const RECORDS_PER_REPORT = 200;

const BackupSchema = v.strictObject({
  app: v.literal(APP),
  ...VersionedSchema.entries,
  exportedAt: TimeSchema,
  /** Of the records. The earliest backups have none. */
  checksum: v.optional(v.string()),
  /** Of the three fields before it. Every later release writes it too, and so proves its version. */
  seal: v.optional(v.string()),
  records: v.custom<object>((records) => records?.constructor === Object),
});
type Backup = v.InferOutput<typeof BackupSchema>;

export type Progress = (fraction: number) => void;

/** Why a file can't be imported. */
export interface BadBackup {
  fault:
    | "too-large"
    | "empty"
    | "not-a-backup"
    | "not-utf8"
    | "cut-off"
    | "newer"
    | "false-version"
    | "long-name"
    | "damaged";
  /** The kind of record at fault, where it is known. */
  part?: RecordKind;
}

/** A backup is the store itself, unchecked, with a checksum that vouches for it. */
export function makeBackup(stored: ReadonlyMap<string, unknown>, version = FORMAT_VERSION): Blob {
  const entries = [...stored].filter(([key, raw]) => raw !== undefined && !isLocal(key));
  const records = JSON.stringify(Object.fromEntries(entries));
  const fields = { version, exportedAt: Date.now(), checksum: checksum(records) };
  const head = JSON.stringify({ app: APP, ...fields, seal: sealOf(fields) });
  return new Blob([head.slice(0, -1), ',"records":', records, "}"], { type: "application/json" });
}

/**
 * Checks a whole file, and refuses it at the first record that is not sound. But damage in a file
 * that is just as it was exported came from the device, and is set aside as it would be there.
 * Once `awaitTurn` has resolved, the check keeps its thread busy to the end.
 */
export async function readBackup(
  file: Blob,
  progress?: Progress,
  awaitTurn?: () => Promise<unknown>,
): Promise<Contents | BadBackup> {
  if (file.size > MAX_BACKUP_BYTES) return { fault: "too-large" };
  const ends = await new Blob([file.slice(0, END_BYTES), file.slice(-END_BYTES)]).text();
  if (!OURS.test(ends)) return { fault: ends.trim() ? "not-a-backup" : "empty" };
  const bytes = await file.arrayBuffer();
  await awaitTurn?.();
  const backup = backupIn(bytes);
  if (typeof backup === "string") return { fault: backup };

  const contents = new Contents(integrityOf(backup));
  const isAsExported = contents.integrity === "intact";
  const entries = Object.entries(backup.records);
  if (!isAsExported && entries.some(([, raw]) => hasLongName(raw))) return { fault: "long-name" };
  for (const [key, raw] of reporting(entries, progress)) {
    const cause = contents.add(key, raw)?.cause;
    if (!cause) continue;
    const part = parseKey(key).kind as RecordKind | undefined;
    if (cause === "newer" && contents.integrity !== "changed")
      return { fault: isAsExported ? "newer" : "false-version" };
    if (!isAsExported) return { fault: "damaged", part };
    contents.setAside.set(setAsideKey(key, backup.exportedAt), raw);
  }
  if (contents.integrity === "unknown" && !contents.agreesWithItself())
    contents.integrity = "changed";
  return contents;
}

function backupIn(bytes: ArrayBuffer): Backup | BadBackup["fault"] {
  let text: string | undefined;
  let json: unknown;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
    json = JSON.parse(text);
  } catch {
    return text === undefined ? "not-utf8" : "cut-off";
  }
  if (!v.is(BackupSchema, json)) return isNewerVersion(json) ? "newer" : "damaged";
  if (!isNewerVersion(json)) return json;
  return json.seal === sealOf(json) ? "newer" : "false-version";
}

function integrityOf(backup: Backup): Integrity {
  const needsSeal = backup.seal !== undefined || backup.version >= FIRST_SEALED_VERSION;
  if (needsSeal && backup.seal !== sealOf(backup)) return "changed";
  if (backup.checksum === undefined) return "unknown";
  return backup.checksum === checksum(JSON.stringify(backup.records)) ? "intact" : "changed";
}

function sealOf(head: Pick<Backup, "version" | "exportedAt" | "checksum">): string {
  return checksum(`${head.version}`, `${head.exportedAt}`, `${head.checksum}`);
}

function* reporting<T>(items: readonly T[], progress?: Progress): Generator<T> {
  for (const [done, item] of items.entries()) {
    if (done > 0 && done % RECORDS_PER_REPORT === 0) progress?.(done / items.length);
    yield item;
  }
}
