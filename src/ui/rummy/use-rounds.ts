import { inWorker } from "../../platform/worker/jobs.ts";
import type { ShownRound } from "../../play/rummy/foresight.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { type Awaiting, useAsync } from "../kit/use-async.ts";

/** A window that follows another gets a new session at each change, and must not blink. */
let known: { seed: string; rounds: ShownRound[] } | undefined;

/** The rounds that are on show, in a game of Foresight. */
export function useRounds(session: RummySession): Awaiting<ShownRound[]> {
  const { seed, options } = session.state.peek().game;
  const isForesight = options.mode === "foresight";
  const answer = useAsync(() => (isForesight ? roundsOf(seed) : undefined), []);
  return isForesight && known?.seed === seed ? { value: known.rounds } : answer;
}

async function roundsOf(seed: string): Promise<ShownRound[]> {
  if (known?.seed !== seed)
    known = { seed, rounds: await inWorker((jobs) => jobs.foresight(seed)) };
  return known.rounds;
}
