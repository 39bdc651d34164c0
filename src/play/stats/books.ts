// Keeps the stored totals, overview and index in step with the results.
import * as v from "valibot";
import { itemAt, range } from "../../engine/index.ts";
import { makeDealCode } from "../games/codes.ts";
import { inOrderEnded, type Result } from "../games/results.ts";
import { INDEX_PAGES, lookUp, markIn, pageOf } from "../storage/derived.ts";
import { ifReadable } from "../storage/formats.ts";
import type { Records } from "../storage/records.ts";
import type { Repository } from "../storage/repository.ts";
import { overviewOf } from "./digest.ts";
import { entriesOf, entryOf, repeatsAmong } from "./standing.ts";
import { add, revise, type Totals, TotalsSchema, totalsOf } from "./totals.ts";

/** The totals as the results stand now. Full storage only makes the next time slower. */
export async function updateTotals(repository: Repository): Promise<Totals> {
  const totals = await repository.change(catchUp).catch(() => repository.rehearse(catchUp));
  return totals ?? rebuild(repository);
}

/** Adds all results up anew. They are read a page at a time, so that no move waits for it. */
async function rebuild(repository: Repository): Promise<Totals> {
  const mark = await repository.read(markIn);
  const results = await repository.list("result");
  const totals = totalsOf(entriesOf(results, await repository.list("rating")));
  const pages = range(0, INDEX_PAGES).map((): [string, string][] => []);
  for (const { seed, id } of results) itemAt(pages, pageOf(seed)).push([seed, id]);
  await repository
    .change(async (records) => {
      // A result that was written meanwhile may have been missed, and an erase must leave nothing.
      if ((await markIn(records)) !== mark || !(await records.hasAny("result"))) return;
      for (const [page, rows] of pages.entries()) records.put("index", `${page}`, { rows });
      await store(records, totals);
    })
    .catch(() => undefined);
  return totals;
}

/** Adds the backlog to the stored totals and gives them, unless they have to be rebuilt. */
export async function catchUp(records: Records): Promise<Totals | undefined> {
  const [totals, backlog, overview] = await Promise.all([
    records.get("digest"),
    records.get("backlog"),
    records.get("overview"),
  ]);
  const ids = ifReadable(backlog)?.ids;
  if (!ids || !v.is(TotalsSchema, totals)) return undefined;
  for (const result of (await records.getEach("result", ids)).sort(inOrderEnded)) {
    if (await enter(records, totals, result)) continue;
    records.delete("digest");
    return undefined;
  }
  if (ids.length > 0 || !ifReadable(overview)) await store(records, totals);
  return totals;
}

/** Adds a result to the totals and the index, unless it changes what earlier ones count for. */
async function enter(records: Records, totals: Totals, result: Result): Promise<boolean> {
  const { id, seed } = result;
  const [plays, page, rating] = await Promise.all([
    lookUp(records, seed),
    records.get("index", `${pageOf(seed)}`),
    records.get("rating", makeDealCode(result)),
  ]);
  const rows = ifReadable(page)?.rows;
  if (!plays || !rows) return false;
  const isIndexed = (play: Result): boolean => rows.some((row) => row[1] === play.id);
  const repeats = repeatsAmong(plays);
  const entry = entryOf(result, repeats.has(id), ifReadable(rating)?.targets);
  const indexed = plays.filter(isIndexed);
  if (indexed.some((play) => play.id === id)) {
    revise(totals, entry);
    return true;
  }
  // A game that is stored late may have ended before another on its cards, and make that a repeat.
  if (indexed.filter((play) => repeats.has(play.id)).length > repeatsAmong(indexed).size)
    return false;
  records.put("index", `${pageOf(seed)}`, { rows: [...rows, [seed, id]] });
  return add(totals, entry);
}

async function store(records: Records, totals: Totals): Promise<void> {
  records.put("digest", undefined, totals);
  records.put("overview", undefined, overviewOf(totals));
  records.put("backlog", undefined, { mark: await markIn(records), ids: [] });
}
