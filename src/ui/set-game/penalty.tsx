import "./penalty.css";
import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { PENALTY_SECONDS } from "../../play/set/description.ts";

/** Lands under the clock, and stays until the next move. A screen reader has it from the status. */
export function Penalty(): JSX.Element {
  return (
    <strong class="penalty" aria-hidden="true">
      {t("strict.added", { n: PENALTY_SECONDS })}
    </strong>
  );
}
