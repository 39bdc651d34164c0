import type { RecordKind, RecordOf } from "./formats.ts";
import type { Records } from "./records.ts";
import { PAGE_SIZE, type Repository } from "./repository.ts";

/** Reads something for any number of ids, a page of them to a transaction. */
export async function readInPages<T>(
  repository: Repository,
  ids: readonly string[],
  read: (records: Records, ids: string[]) => Promise<T[]>,
): Promise<T[]> {
  const found: T[] = [];
  for (let i = 0; i < ids.length; i += PAGE_SIZE)
    found.push(...(await repository.read((records) => read(records, ids.slice(i, i + PAGE_SIZE)))));
  return found;
}

/** Those of these records that are there, and readable. */
export function readEach<K extends RecordKind>(
  repository: Repository,
  kind: K,
  ids: readonly string[],
): Promise<RecordOf<K>[]> {
  return readInPages(repository, ids, (records, page) => records.getEach(kind, page));
}
