import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { isGuiding } from "../../play/game/played.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { useAsync } from "../kit/use-async.ts";
import { adviceAt } from "./coach.ts";

interface Hint {
  /** What the status line says while a hint is showing. */
  text: string | undefined;
  cards?: readonly Card[];
  /** 0 while none is showing. */
  stage: number;
  /** Shows the next stage: first a nudge, then the cards and the reason. */
  next(): void;
}

/** `par` is given in Foresight. */
export function useHint(session: RummySession, par: number | undefined): Hint {
  const state = useAfterFrame(session.state);
  const { view } = state;
  const position = `${view.round} ${view.phase} ${view.hand}`;
  const [asked, setAsked] = useState<{ position: string; stage: number; attempt: number }>();
  const stage = asked?.position === position ? asked.stage : 0;

  const { value: hint, error } = useAsync(
    () => (stage > 0 ? adviceAt(state, par, inWorker) : undefined),
    [position, stage > 0, asked?.attempt],
  );

  // A game counts as assisted only once it has been told something new.
  const isHelp = !!hint && stage > hint.freeStages;
  useEffect(() => {
    if (isHelp) session.play({ type: "hint", cards: [] });
  }, [isHelp]);
  // Undo must not bring an old hint back. Effects run late, so spare one asked for since the move.
  useEffect(() => setAsked((last) => (last?.position === position ? last : undefined)), [position]);

  function next(): void {
    const attempt = (asked?.attempt ?? 0) + (error ? 1 : 0);
    // A second tap while the coach thinks must not skip the nudge. A guided game has given its own.
    setAsked({ position, stage: hint || isGuiding(state.game) ? 2 : 1, attempt });
  }

  if (stage === 0) return { text: undefined, stage, next };
  if (!hint) return { text: t(error ? "rummy.noCoach" : "rummy.thinking"), stage, next };
  return stage === 1
    ? { text: hint.nudge(), stage, next }
    : { text: hint.reason(), cards: hint.cards, stage, next };
}
