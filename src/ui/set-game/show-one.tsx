import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { hasMoreHints } from "../../play/set/hints.ts";
import type { SetSession } from "../../play/set/match.ts";
import { showOne } from "../../play/set/show-one.ts";
import { useAfterFrame } from "../kit/after-frame.ts";
import { Button } from "../kit/button.tsx";

interface ShowOneProps {
  session: SetSession;
  /** Whether wrong picks have piled up, so that it steps forward. */
  isStuck: boolean;
}

/** Takes Hint's place for a learner, or for someone who is stuck. */
export function ShowOne({ session, isStuck }: ShowOneProps): JSX.Element {
  const { view } = useAfterFrame(session.state);
  const disabled = session.paused.value || !hasMoreHints(view);
  // Among face-down cards, misses are the way to play.
  const isUrged = isStuck && !disabled && !view.mode.faceDown;
  return (
    <Button
      tone={isUrged ? "primary" : undefined}
      disabled={disabled}
      onClick={() => showOne(session)}
    >
      {t("set.showOne")}
    </Button>
  );
}
