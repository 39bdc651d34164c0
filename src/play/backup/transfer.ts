import * as v from "valibot";
import { FORMAT_VERSION } from "../format.ts";
import { type Options, SaveSchema } from "../save.ts";
import { readSettings } from "../settings.ts";
import { DIGEST, GAME, RESULT, SETTINGS, SLOT } from "../storage/keys.ts";
import type { Library } from "../storage/library.ts";
import type { Slot } from "../storage/slot.ts";
import type { Transaction } from "../storage/store.ts";
import type { Contents, Records } from "./contents.ts";
import { makeBackup, type Progress } from "./file.ts";
import { type Choice, hasEnded, Merge } from "./merge.ts";

/** What a backup holds, and what importing it would do. */
export interface Findings {
  results: number;
  newResults: number;
  inProgress: number;
  hasSettings: boolean;
  changesSettings: boolean;
  changesNothing: boolean;
  conflicts: Options[];
}

/** `partial` says that storage could not be read, so the file has only this tab's games. */
export async function exportAll(
  library: Library,
  progress?: Progress,
): Promise<{ file: Blob; partial: boolean }> {
  await library.sync();
  const stored = await library.read(readAll).catch(() => undefined);
  const records: Records = stored ?? new Map();
  records.delete(DIGEST);

  // A backup matters most when storage fails, so what it refused goes in from memory.
  for (const slot of library.unsavedSlots()) addUnsavedGames(records, slot);
  const settings = library.settings.current.peek();
  if (JSON.stringify(settings) !== JSON.stringify(readSettings(records.get(SETTINGS))))
    records.set(SETTINGS, { version: FORMAT_VERSION, ...settings });

  return { file: await makeBackup(records, progress), partial: !stored };
}

function addUnsavedGames(records: Records, slot: Slot): void {
  const sessions = [...slot.held(), ...slot.waiting.peek()];
  for (const session of sessions) {
    const { save } = session.state.peek();
    const stored = records.get(GAME + save.id);
    // Another tab may have stored later moves than this one has seen.
    if (v.is(SaveSchema, stored) && stored.revision > save.revision) continue;
    records.set(GAME + save.id, { ...save, elapsed: session.elapsed() });
  }
  const games = [...new Set(sessions.map(({ id }) => id))];
  if (games.length > 0) records.set(SLOT + slot.name, { version: FORMAT_VERSION, games });
}

export async function inspect(library: Library, backup: Contents): Promise<Findings> {
  await library.sync();
  const { writes, conflicts } = new Merge(await library.read(readAll), backup, "replace");
  return {
    results: countResults(backup.additions),
    newResults: countResults(writes),
    inProgress: [...backup.games.values()].filter((save) => !hasEnded(save)).length,
    hasSettings: !!backup.settings,
    changesSettings: writes.has(SETTINGS),
    changesNothing: writes.size === 0,
    conflicts,
  };
}

/** Merges in one transaction, so it is all or nothing. */
export async function importAll(library: Library, backup: Contents, choice: Choice): Promise<void> {
  await change(library, async (tx) => {
    const { writes } = new Merge(await readAll(tx), backup, choice);
    for (const [key, value] of writes) tx.set(key, value);
  });
  library.store.announce("changed");
  await library.sync();
}

export async function eraseAll(library: Library): Promise<void> {
  await change(library, async (tx) => {
    for (const [key] of await tx.list("")) tx.delete(key);
  });
  library.forget();
  library.store.announce("erased");
  await library.sync();
}

async function change(library: Library, work: (tx: Transaction) => Promise<void>): Promise<void> {
  // Rejects if storage is silent. A change left waiting would strike whenever storage came back.
  await library.read((tx) => tx.get(SETTINGS));
  await library.store.transact(work);
}

async function readAll(tx: Transaction): Promise<Records> {
  return new Map(await tx.list(""));
}

function countResults(records: Records): number {
  return [...records.keys()].filter((key) => key.startsWith(RESULT)).length;
}
