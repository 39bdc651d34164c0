// An import is all or nothing, yet too long for one transaction, which would shut out every move.
// So its parts are first stored out of sight. One small transaction commits them, and from then on
// any window's worker that finds them merges the rest, a part to a transaction.
import * as v from "valibot";
import { range } from "../../engine/index.ts";
import { newId } from "../game/fields.ts";
import { noteResults } from "../storage/derived.ts";
import { ifReadable, isNewer, keyOf } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import type { Repository } from "../storage/repository.ts";
import type { Progress } from "./file.ts";
import { type Item, ItemSchema, inParts } from "./items.ts";
import { Merge } from "./merge.ts";
import { Origins } from "./origins.ts";

/** Storing a part takes a moment, so an import that has stored none for this long was killed. */
export const ABANDONED_MS = 60_000;

/** Merged records take several times the room of staged ones, which the browser packs tightly. */
const ROOM_PER_CHARACTER = 2;
/** The most that `getRandomValues` fills at once. */
const NOISE_BYTES = 65_536;

const ImportSchema = v.object({
  mark: v.string(),
  /** How many parts there are. The first is merged with the commit, and so is never staged. */
  parts: v.number(),
  /** The part to merge next. There is none until the import is committed. */
  next: v.optional(v.number()),
  touchedAt: v.number(),
  yielding: v.array(v.string()),
});
type Import = v.InferOutput<typeof ImportSchema>;
const StagedSchema = v.object({ items: v.array(ItemSchema) });

/** What a rehearsal of the merge has found. */
export interface Plan {
  items: readonly Item[];
  /** The ids of the games here that leave the table to the backup's. */
  yielding: string[];
  origins: Origins;
  /** The last erase at the time. After another, the items would no longer be all that is missing. */
  erased: string | undefined;
}

/** If this rejects, nothing has changed. Otherwise the import holds, and `finishImport` ends it. */
export async function commitImport(
  repository: Repository,
  { items, yielding, origins, erased }: Plan,
  progress?: Progress,
): Promise<void> {
  const parts = inParts(items);
  const own = { mark: newId(), parts: parts.length, yielding, touchedAt: Date.now() };
  const isOwn = async (records: Records): Promise<boolean> =>
    (await importIn(records))?.mark === own.mark;

  /** The first transaction takes the place of any uncommitted import, and the others hold it. */
  async function hold(records: Records, isFirst: boolean): Promise<void> {
    const isClear = isFirst ? await makeWay(records) : await isOwn(records);
    if (!isClear || (await erasedIn(records)) !== erased)
      throw new Error("An erase or another import has come in between");
  }

  try {
    for (let part = 1; part < parts.length; part++) {
      const room = roomFor(parts[part]);
      await repository.change(async (records) => {
        await hold(records, part === 1);
        records.put("staged", `${part}`, { items: parts[part] });
        records.put("staged", `${part}/room`, { room });
        records.put("import", undefined, { ...own, touchedAt: Date.now() });
      });
      progress?.(part / parts.length);
    }
    await repository.change(async (records) => {
      await hold(records, parts.length <= 1);
      freeRoom(records, parts.length);
      await mergePart(records, { ...own, next: 0 }, parts[0] ?? [], origins);
    }, "strict");
  } catch (error) {
    // Full storage needs its room back at once, for the moves.
    await repository
      .change(async (records) => (await isOwn(records)) && makeWay(records))
      .catch(() => undefined);
    throw error;
  }
}

/** Merges what is left of a committed import, or clears away one that was abandoned. */
export async function finishImport(
  repository: Repository,
  known?: Origins,
  progress?: Progress,
): Promise<void> {
  const found = await repository.read(importIn);
  if (!found) return;
  if (found.next === undefined) {
    if (isAbandoned(found))
      await repository.change(async (records) => {
        if (isAbandoned(await importIn(records))) await makeWay(records);
      });
    return;
  }
  const origins = known ?? new Origins();
  if (!known) for await (const page of repository.pages(keyOf("game", ""))) origins.addStored(page);
  let merged = found.next;
  while (await repository.change((records) => mergeNext(records, origins)))
    progress?.(++merged / found.parts);
  repository.announce("history");
}

/** Merges one part of a committed import, and says whether there was one. */
export async function mergeNext(records: Records, origins: Origins): Promise<boolean> {
  const found = await importIn(records);
  if (found?.next === undefined) return false;
  const id = `${found.next}`;
  const staged = await records.get("staged", id);
  const { success, output } = v.safeParse(StagedSchema, staged);
  if (staged && !success) await records.setAside("staged", id);
  records.delete("staged", id);
  await mergePart(records, { ...found, next: found.next }, success ? output.items : [], origins);
  return true;
}

export async function erasedIn(records: Records): Promise<string | undefined> {
  return ifReadable(await records.get("erased"))?.mark;
}

/** The statistics hear of the results with the last part, and so never show some of them. */
async function mergePart(
  records: Records,
  state: Required<Import>,
  items: readonly Item[],
  origins: Origins,
): Promise<void> {
  const merge = new Merge(records, origins, state.yielding);
  await merge.add(items);
  const next = state.next + 1;
  if (next < state.parts) return records.put("import", undefined, { ...state, next });
  records.delete("import");
  if (state.parts > 1 || merge.changes.results > 0) await noteResults(records);
}

/** Drops any import that is not committed, by deletions alone, which full storage allows. */
async function makeWay(records: Records): Promise<boolean> {
  const found = await importIn(records);
  if (found?.next !== undefined || isNewer(await records.get("import"))) return false;
  const parts = found?.parts ?? 0;
  for (let part = 1; part < parts; part++) records.delete("staged", `${part}`);
  freeRoom(records, parts);
  records.delete("import");
  return true;
}

/** Noise, which can't be packed, holds a part's room, so storage fills before the commit if at all. */
function roomFor(items: unknown): Uint8Array[] {
  const blocks = Math.ceil((ROOM_PER_CHARACTER * JSON.stringify(items).length) / NOISE_BYTES);
  return range(0, blocks).map(() => crypto.getRandomValues(new Uint8Array(NOISE_BYTES)));
}

function freeRoom(records: Records, parts: number): void {
  for (let part = 1; part < parts; part++) records.delete("staged", `${part}/room`);
}

async function importIn(records: Records): Promise<Import | undefined> {
  const found = await records.get("import");
  return v.is(ImportSchema, found) ? found : undefined;
}

function isAbandoned(found: Import | undefined): boolean {
  return !!found && Math.abs(Date.now() - found.touchedAt) > ABANDONED_MS;
}
