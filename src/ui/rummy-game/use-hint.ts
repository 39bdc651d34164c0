import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { useAsync } from "../kit/use-async.ts";
import { type Advice, coachsAdvice, exactAdvice } from "./coach.ts";

interface Hint {
  /** What the status line says while a hint is showing. */
  text: string | undefined;
  cards?: readonly Card[];
  /** Shows the next stage: first a nudge, then the cards and the reason. */
  next(): void;
}

/** `par` is given in Foresight. */
export function useHint(session: RummySession, par: number | undefined): Hint {
  const state = useAfterFrame(session.state);
  const { view } = state;
  const position = `${view.round} ${view.phase} ${view.hand}`;
  const ask = (): Promise<Advice> => (par ? exactAdvice(state, par) : coachsAdvice(view));
  const [asked, setAsked] = useState<{ position: string; stage: number; attempt: number }>();
  const stage = asked?.position === position ? asked.stage : 0;

  const { value: hint, error } = useAsync(
    () => (stage > 0 ? ask() : undefined),
    [position, stage > 0, asked?.attempt],
  );

  // A game counts as assisted only once advice has been shown.
  useEffect(() => {
    if (hint?.isHelp) session.play({ type: "hint", cards: [] });
  }, [hint]);
  // Undo must not bring an old hint back. Effects run late, so spare one asked for since the move.
  useEffect(() => setAsked((last) => (last?.position === position ? last : undefined)), [position]);

  function next(): void {
    const attempt = (asked?.attempt ?? 0) + (error ? 1 : 0);
    // A second tap while the coach thinks must not skip the nudge.
    setAsked({ position, stage: hint ? 2 : 1, attempt });
  }

  if (stage === 0) return { text: undefined, next };
  if (!hint) return { text: t(error ? "rummy.noCoach" : "rummy.thinking"), next };
  return stage === 1
    ? { text: hint.nudge(), next }
    : { text: hint.reason(), cards: hint.cards, next };
}
