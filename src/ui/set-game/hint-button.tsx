import { Lightbulb } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { hasMoreHints, showOne, takeHint } from "../../play/set/hints.ts";
import type { SetSession } from "../../play/set/match.ts";
import { Button } from "../kit/button.tsx";

interface HintButtonProps {
  session: SetSession;
  /** Whether wrong picks have piled up, so that the button steps forward. */
  isStuck: boolean;
  isGuided: boolean;
}

/** Gives a hint a step at a time, or a whole pick to a learner or to someone who is stuck. */
export function HintButton({ session, isStuck, isGuided }: HintButtonProps): JSX.Element {
  const hasMore = hasMoreHints(session.state.peek().view);
  const showsOne = isGuided || (isStuck && hasMore);
  const disabled = session.paused.value || !hasMore;
  return (
    <Button
      icon={showsOne ? undefined : Lightbulb}
      tone={isStuck && !disabled ? "primary" : undefined}
      stepwise
      disabled={disabled}
      onClick={() => (showsOne ? showOne : takeHint)(session)}
    >
      {t(showsOne ? "set.showOne" : "table.hint")}
    </Button>
  );
}
