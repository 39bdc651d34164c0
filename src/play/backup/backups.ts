import { loadRules } from "../games/list.ts";
import { storeCopy } from "../storage/copies.ts";
import { ifReadable, isNewer } from "../storage/formats.ts";
import type { Unsaved } from "../storage/library.ts";
import { Records } from "../storage/records.ts";
import type { Repository } from "../storage/repository.ts";
import { Contents } from "./contents.ts";
import { type BadBackup, makeBackup, type Progress, readBackup } from "./file.ts";
import { type Changes, type Choice, Merge } from "./merge.ts";

/** What a backup holds, and what importing it would do. */
export interface Preview {
  holds: { results: number; inProgress: number; settings: boolean };
  changes: Changes;
}

/** Stands in for storage that can't be read. */
const NOTHING = {
  get: async () => undefined,
  list: async () => [],
  set() {},
  delete() {},
  clear() {},
};

/** Replays every game, so it runs in the worker. */
export class Backups {
  /** The file that has been checked, and waits for the player's answer. */
  private offer: { contents: Contents; preview: Preview } | undefined;

  constructor(private readonly repository: Repository) {}

  /** `partial` says that storage could not be read, so the file has only what was unsaved. */
  async export(unsaved: Unsaved): Promise<{ file: Blob; partial: boolean }> {
    await loadRules();
    const stored = await this.repository
      .rehearse((records) => withUnsaved(records, unsaved))
      .catch(() => undefined);
    const all = stored ?? (await withUnsaved(new Records(NOTHING), unsaved));
    return { file: makeBackup(all), partial: !stored };
  }

  /** Checks a file, and changes nothing. */
  async open(file: Blob, progress?: Progress): Promise<Preview | BadBackup> {
    this.close();
    await loadRules();
    const contents = await readBackup(file, progress);
    return contents instanceof Contents ? this.preview(contents) : contents;
  }

  /**
   * Merges the open file in one transaction, so it is all or nothing. If the records have changed
   * so that the preview no longer holds, it does nothing, and gives a new one.
   */
  async import(choice: Choice): Promise<Preview | undefined> {
    if (!this.offer) throw new Error("No backup is open");
    const { contents, preview } = this.offer;
    const outdated = new Error("The preview no longer holds");
    try {
      await this.repository.change(async (records) => {
        const changes = await new Merge(records, choice).run(contents);
        if (JSON.stringify(changes) !== JSON.stringify(preview.changes)) throw outdated;
      });
    } catch (error) {
      if (error === outdated) return this.preview(contents);
      throw error;
    }
    this.close();
    return undefined;
  }

  close(): void {
    this.offer = undefined;
  }

  private async preview(contents: Contents): Promise<Preview> {
    const ended = [...contents.games.values()].filter(({ result }) => result).length;
    const holds = {
      results: ended + contents.resultsWithoutGame().length,
      inProgress: contents.games.size - ended,
      settings: !!contents.settings,
    };
    const changes = await this.repository.rehearse((records) =>
      new Merge(records, "keep").run(contents),
    );
    this.offer = { contents, preview: { holds, changes } };
    return this.offer.preview;
  }
}

/** A backup matters most when storage fails, so what it refused goes in from the tab's memory. */
async function withUnsaved(
  records: Records,
  { slots, settings, drills, stars }: Unsaved,
): Promise<ReadonlyMap<string, unknown>> {
  await records.fetchAll();
  for (const [name, saves] of slots) {
    const games = new Set<string>();
    for (const save of saves) games.add((await storeCopy(records, save)).id);
    if (games.size > 0 && !isNewer(await records.get("slot", name)))
      records.put("slot", name, { games: [...games] });
  }
  for (const drill of drills) records.put("drill", drill.id, drill);
  for (const star of stars) await records.addOnce("star", star);
  const stored = await records.get("settings");
  if (Object.keys(settings).length > 0 && !isNewer(stored))
    records.put("settings", undefined, { ...ifReadable(stored), ...settings });
  return records.fetchAll();
}
