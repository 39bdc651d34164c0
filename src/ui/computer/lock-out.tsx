import "./lock-out.css";
import { Hourglass, Lock } from "@lucide/icons";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import { Drawing } from "../kit/icon.tsx";
import { useCountdown, wholeSeconds } from "../table/use-countdown.ts";

interface LockOutProps {
  session: ContestSession;
  until: number;
  /** Whether it is the wait that the player has been given after each new table. */
  isWait?: boolean;
}

/** Counts down the time in which the player can't pick, as after a wrong pick. */
export function LockOut({ session, until, isWait }: LockOutProps): JSX.Element | null {
  const seconds = wholeSeconds(useCountdown(session, session.state.value.result ? 0 : until));
  if (seconds === 0) return null;
  return (
    <p class="lock-out" data-wait={isWait || undefined}>
      <span>
        <Drawing of={isWait ? Hourglass : Lock} />
        {t("computer.wait", { n: seconds })}
      </span>
    </p>
  );
}
