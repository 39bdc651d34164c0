import "./penalty.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { PENALTY_SECONDS } from "../../play/set/description.ts";
import type { SetSession } from "../../play/set/match.ts";

/** Whether the last move put time on the clock. */
export function wasPenalised(session: SetSession): boolean {
  const { last } = session.state.peek().view;
  return last?.type === "miss" && !last.fault?.harmless && session.penalty() > 0;
}

/** Lands under the clock, and stays until the next move. A screen reader has it from the status. */
export function Penalty(): JSX.Element {
  return (
    <strong class="penalty" aria-hidden="true">
      {t("strict.added", { n: PENALTY_SECONDS })}
    </strong>
  );
}
