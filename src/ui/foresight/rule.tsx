import "./rule.css";
import type { JSX } from "preact";
import { Card } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { Spread } from "../../play/rummy/plan.ts";
import { DieFace } from "../cards/die.tsx";
import { RummyChip } from "../cards/rummy-face.tsx";

/** A line for each mark that this puzzle may need, beside a picture of it. */
export function Rule({ spread, hasRuns }: { spread: Spread; hasRuns: boolean }): JSX.Element {
  return (
    <>
      <p>
        <span data-round="1" aria-hidden="true">
          <RummyChip card={new Card(Card.HEART, 7)} />
        </span>
        {t("foresight.aboutBadges")}
      </p>
      {hasRuns && (
        <p>
          <span class="tied" aria-hidden="true">
            {[3, 4, 5].map((rank) => (
              <RummyChip key={rank} card={new Card(Card.CLUB, rank)} />
            ))}
          </span>
          {t("foresight.aboutRuns")}
        </p>
      )}
      {spread.rounds.some(({ die }) => die === 1) && (
        <p>
          <DieFace value={1} decorative />
          {t("foresight.aboutOne")}
        </p>
      )}
    </>
  );
}
