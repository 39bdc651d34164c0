import { inWorker } from "../../platform/worker/jobs.ts";
import { noteSolved, type Solved } from "../../play/learn/chapters.ts";
import { rummyOptions } from "../../play/rummy/options.ts";
import { storedHook } from "./use-stored.ts";

const useStored = storedHook(
  async () => {
    const solved: Solved = new Map();
    const entries = await inWorker(({ ledger }) =>
      ledger.history(rummyOptions("foresight"), Infinity),
    );
    for (const { result, medal } of entries) noteSolved(solved, result, medal);
    return solved;
  },
  { isKept: true },
);

/** The ladder's puzzles that have been solved, once that is known. None, if it can't be read. */
export function useSolved(): Solved | undefined {
  const { value, error } = useStored();
  return error ? new Map() : value;
}
