import { isUnderWay } from "../game/played.ts";
import { loadRules } from "../games/list.ts";
import { storeCopy } from "../storage/copies.ts";
import { ifReadable, isNewer } from "../storage/formats.ts";
import type { Unsaved } from "../storage/library.ts";
import { storeEnded } from "../storage/places.ts";
import type { Records } from "../storage/records.ts";
import type { Repository } from "../storage/repository.ts";
import { Contents, type Integrity } from "./contents.ts";
import { type BadBackup, makeBackup, type Progress, readBackup } from "./file.ts";
import { itemsOf } from "./items.ts";
import { type Changes, type Choice, Merge } from "./merge.ts";
import { Snapshot } from "./snapshot.ts";
import { ABANDONED_MS, commitImport, erasedIn, finishImport, type Plan } from "./staging.ts";

/** What a backup holds, and what importing it would do. */
export interface Preview {
  holds: { results: number; inProgress: number; settings: boolean };
  integrity: Integrity;
  changes: Changes;
}

/** Replays every game, so it runs in the worker. */
export class Backups {
  /** The file that has been checked, and waits for the player's answer. */
  private offer: { contents: Contents; preview: Preview } | undefined;

  constructor(private readonly repository: Repository) {}

  /** `partial` says that storage could not be read, so the file has only what was unsaved. */
  async export(unsaved: Unsaved): Promise<{ file: Blob; partial: boolean }> {
    await loadRules();
    const stored = await Snapshot.of(this.repository).catch(() => undefined);
    const { records, raw } = stored ?? new Snapshot();
    await addUnsaved(records, unsaved);
    return { file: makeBackup(raw), partial: !stored };
  }

  /** Checks a file, and changes nothing. */
  async open(file: Blob, progress?: Progress): Promise<Preview | BadBackup> {
    this.close();
    await loadRules();
    // No other job's transaction is open just after one of our own.
    const awaitTurn = (): Promise<unknown> => this.repository.read(erasedIn).catch(() => undefined);
    const contents = await readBackup(file, progress, awaitTurn);
    return contents instanceof Contents ? (await this.rehearse(contents)).preview : contents;
  }

  /**
   * Merges the open file, all or nothing. If the records have changed so that the preview no longer
   * holds, it does nothing, and gives a new one. An import that storage fails once it is committed
   * is "unfinished", and goes on later.
   */
  async import(choice: Choice, progress?: Progress): Promise<Preview | "unfinished" | undefined> {
    if (!this.offer) throw new Error("No backup is open");
    const { repository } = this;
    const { contents, preview: promised } = this.offer;
    await finishImport(repository);
    const { preview, plan } = await this.rehearse(contents);
    if (JSON.stringify(preview.changes) !== JSON.stringify(promised.changes)) return preview;
    const yielding = choice === "replace" ? plan.yielding : [];
    await commitImport(repository, { ...plan, yielding }, (done) => progress?.(done / 2));
    this.close();
    return finishImport(repository, plan.origins, (done) => progress?.((1 + done) / 2)).then(
      () => undefined,
      () => "unfinished",
    );
  }

  /** Takes up an import that was cut short. One that may be another window's is looked at again later. */
  async resume(): Promise<void> {
    await finishImport(this.repository);
    if (await this.repository.read((records) => records.get("import")))
      setTimeout(() => this.resume().catch(() => undefined), ABANDONED_MS + 1);
  }

  close(): void {
    this.offer = undefined;
  }

  /** The same merge, into a copy of the store. */
  private async rehearse(contents: Contents): Promise<{ preview: Preview; plan: Plan }> {
    const snapshot = await Snapshot.of(this.repository);
    const origins = snapshot.origins();
    const merge = new Merge(snapshot.records, origins, []);
    const items = await merge.add(itemsOf(contents));
    const games = [...contents.games.values()];
    const holds = {
      results: games.filter(({ result }) => result).length + contents.resultsWithoutGame().length,
      inProgress: games.filter(({ save }) => isUnderWay(save)).length,
      settings: !!contents.settings,
    };
    const preview = { holds, integrity: contents.integrity, changes: merge.changes };
    this.offer = { contents, preview };
    const erased = await erasedIn(snapshot.records);
    return { preview, plan: { items, origins, yielding: merge.contested, erased } };
  }
}

/** A backup matters most when storage fails, so what it refused goes in from the tab's memory. */
async function addUnsaved(
  records: Records,
  { slots, settings, collected }: Unsaved,
): Promise<void> {
  for (const [name, saves] of slots) {
    const games = new Set<string>();
    for (const save of saves) games.add((await storeCopy(records, save)).id);
    if (games.size > 0 && !isNewer(await records.get("slot", name)))
      records.put("slot", name, { games: [...games] });
  }
  for (const { kind, record } of collected)
    if ("save" in record) await storeEnded(records, record);
    else if (kind !== "ended") await records.addOnce(kind, record);
  const stored = await records.get("settings");
  if (Object.keys(settings).length > 0 && !isNewer(stored))
    records.put("settings", undefined, { ...ifReadable(stored), ...settings });
}
