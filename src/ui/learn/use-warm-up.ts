import { currentDay } from "../../platform/today.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import type { WarmUp } from "../../play/warm-ups.ts";
import { storedHook } from "../page/use-stored.ts";

const NONE: WarmUp = { tables: [], isBegun: false };

// It is not kept: a warm-up that has just been played must not be offered again even for a moment.
const useStored = storedHook(
  ({ practice }, day: string) => inWorker((jobs) => jobs.warmUp(day, practice.pending)),
  { followsMoves: true },
);

/** Today's warm-up, once it is known. If the history can't be read, there is none. */
export function useWarmUp(): WarmUp | undefined {
  const { value, error } = useStored(currentDay());
  return error ? NONE : value;
}
