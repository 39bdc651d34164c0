import { useLayoutEffect } from "preact/hooks";
import { type Claim, itemAt } from "../../engine/index.ts";
import { type Cue, SEAT_CUES } from "../../platform/feedback.ts";
import type { ContestMove } from "../../play/contest/moves.ts";
import type { GiveUp } from "../../play/game/events.ts";
import type { AnySession } from "../../play/games/save.ts";
import { useFlow } from "../page/context.ts";
import { useCue } from "../table/cues.ts";

/** How long before a claim runs out each warning comes. */
const WARNINGS_MS = [2000, 1000];

export function cueFor(move: ContestMove | GiveUp | undefined): Cue {
  if (move?.type === "claim") return itemAt(SEAT_CUES, move.seat);
  if (move?.type === "pick") return "good";
  return move?.type === "miss" || move?.type === "timeOut" ? "bad" : "tap";
}

/** Warns that a claim is running out, since its player is looking at the cards. */
export function useWarnings(session: AnySession, claim: Claim | undefined): void {
  const cue = useCue();
  const isRunning = useFlow().isRunning.value;
  useLayoutEffect(() => {
    if (!claim || !isRunning) return;
    const cancels = WARNINGS_MS.map((before) => claim.until - before)
      .filter((time) => time > session.elapsed())
      .map((time) => session.clock.at(time, () => cue("hurry")));
    return () => {
      for (const cancel of cancels) cancel();
    };
  }, [claim, isRunning]);
}
