// Records that are worked out from the results, so that no screen has to read them all.
import { seededRandom } from "../../engine/index.ts";
import { newId } from "../game/fields.ts";
import type { Result } from "../games/results.ts";
import { ifReadable } from "./formats.ts";
import type { Records } from "./records.ts";
import type { Repository } from "./repository.ts";

/** Beyond this, to add everything up anew is about as quick. */
const LONGEST_BACKLOG = 100;

/** The index of results by seed has this many pages, so that a missing one is noticed. */
export const INDEX_PAGES = 32;

export function pageOf(seed: string): number {
  return seededRandom(seed)(INDEX_PAGES);
}

/** Goes with every write of results. Without their `ids`, all results will be added up anew. */
export async function noteResults(records: Records, ids?: readonly string[]): Promise<void> {
  const before = ifReadable(await records.get("backlog"))?.ids;
  const isListed = before && ids && before.length + ids.length <= LONGEST_BACKLOG;
  records.put("backlog", undefined, {
    mark: newId(),
    ids: isListed ? [...before, ...ids] : undefined,
  });
  records.delete("overview");
}

/** It changes whenever a result is written. */
export async function markIn(records: Records): Promise<string | undefined> {
  return ifReadable(await records.get("backlog"))?.mark;
}

/** The results that have a seed, in any mode. With no index yet, it takes reading them all. */
export async function resultsWithSeed(repository: Repository, seed: string): Promise<Result[]> {
  const found = await repository.read((records) => lookUp(records, seed));
  return found ?? (await repository.list("result")).filter((result) => result.seed === seed);
}

/** The same from the index, unless that is missing or out of date. */
export async function lookUp(records: Records, seed: string): Promise<Result[] | undefined> {
  const [backlog, page] = await Promise.all([
    records.get("backlog"),
    records.get("index", `${pageOf(seed)}`),
  ]);
  const [ids, rows] = [ifReadable(backlog)?.ids, ifReadable(page)?.rows];
  if (!ids || !rows) return undefined;
  const indexed = rows.filter((row) => row[0] === seed).map(([, id]) => id);
  const results = await records.getEach("result", [...new Set([...indexed, ...ids])]);
  return results.filter((result) => result.seed === seed);
}
