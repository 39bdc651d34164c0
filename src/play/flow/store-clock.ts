import { isSolo } from "../games/list.ts";
import type { AnySession } from "../games/save.ts";
import type { SaveSlot } from "../storage/save-slot.ts";

const SOLO_EVERY_MS = 3000;
/** Where the clock decides a claim or the computer's move, a kill must lose little of it. */
const CONTEST_EVERY_MS = 250;

/** Stores a running clock now and then, and a last time when the returned function is called. */
export function storeClock(session?: AnySession, slot?: SaveSlot): (() => void) | undefined {
  if (!session?.isRunning.value || !slot) return undefined;
  const every = isSolo(session) ? SOLO_EVERY_MS : CONTEST_EVERY_MS;
  const storing = setInterval(() => slot.sync(), every);
  return () => {
    clearInterval(storing);
    slot.storeClock();
  };
}
