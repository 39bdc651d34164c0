import { inWorker } from "../../platform/worker/jobs.ts";
import type { Solved } from "../../play/learn/chapters.ts";
import { storedHook } from "./use-stored.ts";

const useStored = storedHook(() => inWorker(({ ledger }) => ledger.puzzles()), {
  isKept: true,
});

/** The ladder's puzzles that have been solved, once that is known. None, if it can't be read. */
export function useSolved(): Solved | undefined {
  const { value, error } = useStored();
  return error ? new Map() : value;
}
