import { FORMAT_VERSION, type Options } from "../save.ts";
import type { Library } from "../storage/library.ts";
import { GAME, RESULT, SETTINGS, SLOT } from "../storage/records.ts";
import type { Transaction } from "../storage/store.ts";
import { makeBackup, type Progress, type Records } from "./file.ts";
import { Merge } from "./merge.ts";

/** What a backup holds, and what importing it would do. */
export interface Findings {
  results: number;
  newResults: number;
  inProgress: number;
  hasSettings: boolean;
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

  // A backup matters most when storage fails, so what it refused goes in from memory.
  for (const slot of library.unsavedSlots()) {
    const held = slot.held();
    for (const session of held) {
      records.set(GAME + session.id, { ...session.state.peek().save, elapsed: session.elapsed() });
    }
    if (held.length > 0)
      records.set(SLOT + slot.name, { version: FORMAT_VERSION, games: held.map(({ id }) => id) });
  }
  return { file: await makeBackup(records, progress), partial: !stored };
}

export async function inspect(library: Library, backup: Records): Promise<Findings> {
  await library.sync();
  const { writes, conflicts } = new Merge(await library.read(readAll), backup, true);
  const idsOf = (records: Records, prefix: string): string[] =>
    [...records.keys()]
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length));
  return {
    results: idsOf(backup, RESULT).length,
    newResults: idsOf(writes, RESULT).length,
    inProgress: idsOf(backup, GAME).filter((id) => !backup.has(RESULT + id)).length,
    hasSettings: backup.has(SETTINGS),
    changesNothing: writes.size === 0,
    conflicts,
  };
}

/** Merges in one transaction, so it is all or nothing. */
export async function importAll(
  library: Library,
  backup: Records,
  replace: boolean,
): Promise<void> {
  await library.store.transact(async (tx) => {
    for (const [key, value] of new Merge(await readAll(tx), backup, replace).writes)
      tx.set(key, value);
  });
  library.store.announce("changed");
  await library.sync();
}

export async function eraseAll(library: Library): Promise<void> {
  await library.store.transact(async (tx) => {
    for (const [key] of await tx.list("")) tx.delete(key);
  });
  library.forget();
  library.store.announce("erased");
  await library.sync();
}

async function readAll(tx: Transaction): Promise<Records> {
  return new Map(await tx.list(""));
}
