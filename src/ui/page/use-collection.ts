import type { Collection } from "../../play/storage/collection.ts";
import type { Collected, RecordOf } from "../../play/storage/formats.ts";
import { useLibrary } from "./context.ts";
import { storedHook } from "./use-stored.ts";

const useStored = storedHook(({ repository }, kind: Collected) => repository.list(kind), {
  followsMoves: true,
  isKept: true,
});

/** The records of a kind, with those that storage has yet to take. None until known. */
export function useCollection<K extends Collected>(kind: K): RecordOf<K>[] | undefined {
  const { value, error } = useStored(kind);
  const added =
    useLibrary().collections.find((each): each is Collection<K> => each.kind === kind)?.added
      .value ?? [];
  if (!value && !error) return undefined;
  const byId = new Map([...added, ...(value ?? [])].map((record) => [record.id, record]));
  return [...byId.values()] as RecordOf<K>[];
}
