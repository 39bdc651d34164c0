import { ChevronRight } from "@lucide/icons";
import type { JSX } from "preact";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import type { ContestOptions } from "../../play/contest/options.ts";
import { dayOf } from "../../play/game/days.ts";
import type { Result } from "../../play/games/results.ts";
import type { Digest } from "../../play/stats/digest.ts";
import { winnersLine } from "../contest/winners.ts";
import { LinkButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { headline, levelName, subhead } from "../words/contest.ts";
import { roomTag } from "../words/lineup.ts";
import { dayName } from "./history.tsx";
import { OpponentsPanel } from "./opponents.tsx";
import { VerdictTable } from "./verdicts.tsx";

/** Wins and losses in rooms and at each of the computer's levels, and the latest games with others. */
export function ContestPanels({ contests, opponents }: Digest): JSX.Element {
  const { levels, recent } = contests;
  const play = (
    <LinkButton tone="link" href="#/modes/computer">
      {t("home.play")}
    </LinkButton>
  );
  return (
    <div class="stats-columns">
      <div class="stack">
        {opponents.length > 0 && <OpponentsPanel opponents={opponents} />}
        <Panel title={t("game.computer")} aside={play}>
          <VerdictTable
            heading={t("contest.levels")}
            rows={levels.map((record, i) => [
              facts(t("stats.number", { n: i + 1 }), levelName(i + 1)),
              record,
            ])}
          />
        </Panel>
      </div>
      {recent.length > 0 && (
        <Panel title={t("stats.recent")}>
          <div class="past-games">
            {recent.map((result) => (
              <PastContest key={result.id} result={result} />
            ))}
          </div>
        </Panel>
      )}
    </div>
  );
}

function PastContest({ result }: { result: Result }): JSX.Element {
  const { lineup } = result;
  const day = dayName(dayOf(new Date(result.endedAt)), currentDay());
  return (
    <a href={`#/review/${result.id}`}>
      <span>
        {lineup ? winnersLine(lineup) : headline(result.options as ContestOptions, result)}{" "}
        <small class="muted">{facts(day, subhead(result), roomTag(lineup))}</small>
      </span>
      <Icon of={ChevronRight} />
    </a>
  );
}
