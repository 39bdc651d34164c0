import { Check } from "@lucide/icons";
import type { JSX } from "preact";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { firstWeekday } from "../../locales/week.ts";
import { addDays, type Day, weekOf } from "../../play/game/days.ts";
import { GAME_NAMES } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import type { Days } from "../../play/stats/days.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { LinkButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { type Daily, useDailies } from "../page/use-days.ts";
import { dailyLine } from "../words/daily.ts";
import { score } from "../words/scores.ts";

interface TodayProps {
  days: Days | undefined;
  today: Day;
  /** Today's games in the order of `GAME_NAMES`, and then yesterday's. */
  sessions: readonly (AnySession | undefined)[];
}

export function Today({ days, today, sessions }: TodayProps): JSX.Element {
  const yesterday = addDays(today, -1);
  const thisWeek = weekOf(today, firstWeekday());
  const done = thisWeek.filter((day) => days?.isDone(day));
  const dailies = useDailies(today, sessions);
  const week = (
    <span
      class="week"
      role="img"
      aria-hidden={!days || undefined}
      aria-label={t("daily.week", { n: done.length })}
    >
      {/* The build can't know the date, so the page comes with blank days. */}
      {thisWeek.map((day) =>
        import.meta.env.SSR ? (
          <b key={day} />
        ) : (
          <b
            key={day}
            data-done={done.includes(day) || undefined}
            data-today={day === today || undefined}
          >
            {date(day, "initial")}
          </b>
        ),
      )}
    </span>
  );
  return (
    <Panel title={t("home.today")} aside={week}>
      <div class="row">
        {dailies.map((daily) => (
          <DailyLink key={daily.game} {...daily} />
        ))}
      </div>
      {GAME_NAMES.filter((_, i) => sessions[GAME_NAMES.length + i]?.isUnderWay()).map((game) => (
        <LinkButton key={game} tone="link" href={`#/daily/${game}?date=${yesterday}`}>
          {t(`home.yesterday.${game}`)}
        </LinkButton>
      ))}
    </Panel>
  );
}

function DailyLink({ game, state, session }: Daily): JSX.Element {
  const result = session?.state.value.result;
  const { cards, die } = EMBLEMS[game];
  return (
    <a class="daily-link" href={`#/daily/${game}`} data-state={state}>
      <Fan cards={die ? [] : cards.slice(1, 2)} die={die} />
      <span>
        <b>{t(`daily.${game}.name`)}</b>{" "}
        {result && state === "done" ? (
          <small>
            <Icon of={Check} />
            <span class="spoken">{t("daily.state", { state })} </span>
            {score(result)}
          </small>
        ) : (
          <small>{dailyLine(state, result)}</small>
        )}
      </span>
    </a>
  );
}
