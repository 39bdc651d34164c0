import { useEffect, useState } from "preact/hooks";
import type { Card } from "../../engine/index.ts";
import type { RummyScreenView } from "../../play/rummy-match.ts";
import type { Session } from "../../play/session.ts";
import { useAsync } from "../controls/use-async.ts";
import { rummy } from "../words/rummy.ts";

interface Hint {
  /** What the status line says while a hint is showing. */
  text: string | undefined;
  cards: readonly Card[];
  /** Shows the next step: first a nudge, then the cards and the reason. */
  next(): void;
}

export function useHint(session: Session, view: RummyScreenView): Hint {
  const position = `${view.round} ${view.gone}`;
  const [asked, setAsked] = useState<{ position: string; step: number; attempt: number }>();
  const step = asked?.position === position ? asked.step : 0;

  const { value: hint, error } = useAsync(
    () => (step > 0 ? import("../later.ts").then(({ hintFor }) => hintFor(view)) : undefined),
    [position, step > 0, asked?.attempt],
  );

  // A game counts as assisted only once advice has been shown.
  useEffect(() => {
    if (hint) session.play({ type: "hint", cards: [] });
  }, [hint]);
  // Undo must not bring an old hint back. Effects run late, so spare one asked for since the move.
  useEffect(() => setAsked((last) => (last?.position === position ? last : undefined)), [position]);

  function next(): void {
    const attempt = (asked?.attempt ?? 0) + (error ? 1 : 0);
    // A second tap while the coach thinks must not skip the nudge.
    setAsked({ position, step: hint ? 2 : 1, attempt });
  }

  if (step === 0) return { text: undefined, cards: [], next };
  if (!hint) return { text: error ? rummy.noCoach : rummy.thinking, cards: [], next };
  return step === 1
    ? { text: hint.nudge, cards: [], next }
    : { text: hint.reason, cards: hint.cards, next };
}
