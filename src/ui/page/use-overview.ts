import { inWorkerOrHere } from "../../platform/worker/jobs.ts";
import { prefixOf } from "../../play/games/codes.ts";
import type { Options } from "../../play/games/list.ts";
import type { Best, Overview } from "../../play/games/overview.ts";
import type { Library } from "../../play/storage/library.ts";
import { storedHook } from "./use-stored.ts";

/** It takes the worker only if a result has been added since it was stored. */
export async function readOverview(library: Library): Promise<Overview> {
  return (await library.overview()) ?? inWorkerOrHere(({ ledger }) => ledger.overview());
}

export const useOverview = storedHook(readOverview, { isKept: true });

/** The best game and medal of a Set mode or a number of ranks, if it has one. */
export function useBest(options: Options): Best | undefined {
  return useOverview().value?.bests.find(
    ({ result }) => prefixOf(result.options) === prefixOf(options),
  );
}
