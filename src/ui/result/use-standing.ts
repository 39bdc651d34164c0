import { inWorkerOrHere } from "../../platform/worker/jobs.ts";
import type { SoloResult } from "../../play/games/results.ts";
import { storedHook } from "../page/use-stored.ts";

export const useStanding = storedHook((_, result: SoloResult) =>
  inWorkerOrHere(({ ledger }) => ledger.standing(result)),
);
export const useAward = storedHook((_, result: SoloResult) =>
  inWorkerOrHere(({ ledger }) => ledger.award(result)),
);
