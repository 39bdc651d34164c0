import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { dayOf } from "../../play/game/days.ts";
import type { Result } from "../../play/games/results.ts";
import type { Contests } from "../../play/stats/contests.ts";
import { LinkButton } from "../kit/button.tsx";
import { FigureTable } from "../kit/figure-table.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { headline, levelName, subhead } from "../words/contest.ts";
import { dayName } from "./history.tsx";

const VERDICTS = ["won", "lost", "tied"] as const;

/** Wins and losses at each of the computer's levels, and the latest games with others. */
export function ContestPanels({ levels, recent }: Contests): JSX.Element {
  const play = (
    <LinkButton tone="link" href="#/modes/computer">
      {t("home.play")}
    </LinkButton>
  );
  return (
    <div class="stats-columns">
      <Panel title={t("game.computer")} aside={play}>
        <FigureTable
          columns={[
            t("contest.levels"),
            ...VERDICTS.map((verdict) => t("stats.verdict", { verdict })),
          ]}
          rows={levels.map((record, i) => [
            facts(t("stats.number", { n: i + 1 }), levelName(i + 1)),
            ...VERDICTS.map((verdict) => t("stats.number", { n: record[verdict] })),
          ])}
        />
      </Panel>
      <Panel title={t("stats.recent")}>
        <div class="past-games">
          {recent.map((result) => (
            <PastContest key={result.id} result={result} />
          ))}
        </div>
      </Panel>
    </div>
  );
}

function PastContest({ result }: { result: Result }): JSX.Element {
  const day = dayName(dayOf(new Date(result.endedAt)), currentDay());
  return (
    <a href={`#/review/${result.id}`}>
      <span>
        {headline(result.options as ContestOptions, result)}{" "}
        <small class="muted">{facts(day, subhead(result))}</small>
      </span>
      <Icon of={ChevronRight} />
    </a>
  );
}
