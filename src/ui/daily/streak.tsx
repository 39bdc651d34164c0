import "./streak.css";
import { Flame, Moon } from "@lucide/icons";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { DAYS_PER_REST, MILESTONES, MOST_RESTS, type Streaks } from "../../play/stats/streaks.ts";
import { Dashes } from "../kit/dashes.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";

/** The streak, the milestones that it has ever reached, and the rest days that guard it. */
export function StreakPanel({ current, best, held, spent }: Streaks): JSX.Element {
  const sinceRest = current % DAYS_PER_REST;
  const nextRest = t("daily.nextRest", { n: DAYS_PER_REST - sinceRest });
  return (
    <Panel>
      <div class="streak">
        <p>
          <span>
            <b translate={false}>{current}</b> {t("daily.inARow", { n: current })}
          </span>{" "}
          {spent > 0 && <small class="muted">{t("daily.besidesRests", { n: spent })}</small>}
        </p>
        <p class="milestones">
          {MILESTONES.map((n) => (
            <span
              key={n}
              role="img"
              aria-label={facts(t("daily.streak", { n }), t("daily.state", { state: "done" }))}
              aria-hidden={best < n || undefined}
              data-reached={best >= n || undefined}
            >
              <Icon of={Flame} />
              {n}
            </span>
          ))}
        </p>
      </div>
      <div class="rests">
        {range(0, MOST_RESTS).map((i) => (
          <span key={i} data-held={i < held || undefined}>
            <Icon of={Moon} />
          </span>
        ))}
        <div>
          <b>{t("daily.held", { n: held, most: MOST_RESTS })}</b>
          {held < MOST_RESTS && (
            <>
              <Dashes done={sinceRest} total={DAYS_PER_REST} label={nextRest} />
              <small class="muted" aria-hidden="true">
                {nextRest}
              </small>
            </>
          )}
        </div>
      </div>
      <small class="muted">{t("daily.rules")}</small>
    </Panel>
  );
}
