import "./lock-out.css";
import { Lock } from "@lucide/icons";
import type { JSX } from "preact";
import { itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { ContestSession } from "../../play/contest/match.ts";
import { PLAYER_SEAT } from "../../play/contest/options.ts";
import { Drawing } from "../kit/icon.tsx";
import { useCountdown, wholeSeconds } from "../table/use-countdown.ts";

/** Counts down the player's wait after a wrong pick. */
export function LockOut({ session }: { session: ContestSession }): JSX.Element | null {
  const { view, result } = session.state.value;
  const { lockedUntil } = itemAt(view.seats, PLAYER_SEAT);
  const seconds = wholeSeconds(useCountdown(session, result ? 0 : lockedUntil));
  if (seconds === 0) return null;
  return (
    <p class="lock-out">
      <span>
        <Drawing of={Lock} />
        {t("computer.wait", { n: seconds })}
      </span>
    </p>
  );
}
