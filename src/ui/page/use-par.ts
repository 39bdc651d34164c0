import type { Result } from "../../play/games/results.ts";
import { ifReadable } from "../../play/storage/formats.ts";
import { storedHook } from "./use-stored.ts";

const useStoredPar = storedHook(
  async ({ repository }, id: string | undefined) =>
    id ? ifReadable(await repository.read((records) => records.get("result", id)))?.par : undefined,
  { isKept: true },
);

/** A session's result with its par, once that has been worked out and stored. */
export function useWithPar<R extends Result | undefined>(result: R): R {
  const par = useStoredPar(result?.id).value;
  return result && par ? { ...result, par } : result;
}
