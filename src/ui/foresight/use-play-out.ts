import { useEffect, useMemo, useState } from "preact/hooks";
import type { RummySession } from "../../play/rummy/match.ts";
import type { Spread } from "../../play/rummy/plan.ts";
import { meldingRound } from "../../play/rummy/plan-try.ts";
import { useCue } from "../table/cues.ts";

const BEAT_MS = 480;

/** One picture of a plan being played: a round, or the laying of the melds. */
export interface Beat {
  round: number;
  areMeldsLaid: boolean;
}

/** Shows a try beat by beat. It is made only at the end, so one that is cut short costs nothing. */
export function usePlayOut(
  session: RummySession,
  spread: Spread,
  onEnd: () => void,
): { beat: Beat | undefined; start(): void } {
  const beats = useMemo(() => beatsOf(spread), [spread]);
  const [at, setAt] = useState(-1);
  const beat = beats[at];
  const isPaused = session.paused.value;
  const cue = useCue();

  useEffect(() => {
    if (!beat || isPaused) return undefined;
    cue(beat.round === beats[at - 1]?.round ? "deal" : "roll");
    const timer = setTimeout(() => {
      if (at + 1 === beats.length) onEnd();
      setAt(at + 1);
    }, BEAT_MS);
    return () => clearTimeout(timer);
  }, [at, isPaused]);

  return { beat, start: () => setAt(0) };
}

function beatsOf(spread: Spread): Beat[] {
  const melding = meldingRound(spread);
  return spread.rounds.flatMap((_, i) => {
    const beat = { round: i + 1, areMeldsLaid: melding > 0 && i >= melding };
    return beat.round === melding ? [beat, { ...beat, areMeldsLaid: true }] : beat;
  });
}
