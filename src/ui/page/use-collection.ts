import type { RecordOf } from "../../play/storage/formats.ts";
import { useLibrary } from "./context.ts";
import { storedHook } from "./use-stored.ts";

const useStored = storedHook(({ repository }, kind: "star" | "drill") => repository.list(kind), {
  followsMoves: true,
  isKept: true,
});

/** The stars or the rounds of drills, with those that storage has yet to take. None until known. */
export function useCollection<K extends "star" | "drill">(kind: K): RecordOf<K>[] | undefined {
  const { value, error } = useStored(kind);
  const added = useLibrary()[`${kind}s` as const].added.value;
  if (!value && !error) return undefined;
  const byId = new Map([...added, ...(value ?? [])].map((record) => [record.id, record]));
  return [...byId.values()] as RecordOf<K>[];
}
