import { inWorker } from "../../platform/worker/jobs.ts";
import { catchUp } from "../../play/stats/books.ts";
import { type Digest, digestOf } from "../../play/stats/digest.ts";
import type { Library } from "../../play/storage/library.ts";
import { storedHook } from "./use-stored.ts";

export async function readDigest({ repository }: Library): Promise<Digest> {
  // The stored totals spare the screen its wait for the worker.
  const totals = await repository.rehearse(catchUp);
  return totals ? digestOf(totals) : inWorker(({ ledger }) => ledger.digest());
}

const useStoredDigest = storedHook(readDigest, { isKept: true });

const useStudied = storedHook(async (_, isNeeded: boolean) => {
  if (isNeeded) await inWorker(({ ledger }) => ledger.study());
  return true;
});

/** All the statistics. While `isStudying`, some games have yet to get par, medals or blind spots. */
export function useDigest(): { digest: Digest | undefined; isStudying: boolean; failed: boolean } {
  const { value: digest, error } = useStoredDigest();
  const isNeeded = !!digest?.unstudied;
  const study = useStudied(isNeeded);
  return { digest, isStudying: isNeeded && !study.value && !study.error, failed: !!error };
}
