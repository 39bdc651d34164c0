import { Check, Moon } from "@lucide/icons";
import type { JSX } from "preact";
import { date, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { firstWeekday } from "../../locales/week.ts";
import type { Day } from "../../play/game/days.ts";
import { DAILY_NAMES } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { isOver, nextOf, weekOf } from "../../play/stats/days.ts";
import type { Streaks } from "../../play/stats/streaks.ts";
import { dailyPicture } from "../cards/daily-looks.ts";
import { Fan } from "../cards/fan.tsx";
import { Icon } from "../kit/icon.tsx";
import { Panel } from "../kit/panel.tsx";
import { type Daily, useDailies } from "../page/use-days.ts";
import { useWithPar } from "../page/use-par.ts";
import { dailyLine, dailyTitle } from "../words/daily.ts";
import { rankedScore } from "../words/ranked.ts";
import { News } from "./news.tsx";

interface TodayProps {
  streaks: Streaks | undefined;
  today: Day;
  /** Today's games in the order of `DAILY_NAMES`, and then yesterday's. */
  sessions: readonly (AnySession | undefined)[];
}

export function Today({ streaks, today, sessions }: TodayProps): JSX.Element {
  const dailies = useDailies(today, sessions);
  const next = nextOf(dailies);
  const unfinished = DAILY_NAMES.find((_, i) => sessions[DAILY_NAMES.length + i]?.isUnderWay());
  return (
    <Panel title={t("home.today")} aside={<Week streaks={streaks} today={today} />}>
      <News {...{ streaks, today, unfinished }} isOver={isOver(dailies)} />
      <div class="row">
        {dailies.map((daily) => (
          <DailyLink key={daily.name} {...daily} today={today} isNext={daily === next} />
        ))}
      </div>
    </Panel>
  );
}

function Week({ streaks, today }: Omit<TodayProps, "sessions">): JSX.Element {
  const week = weekOf(today, firstWeekday());
  const done = week.filter((day) => streaks?.reached.has(day));
  const rested = week.filter((day) => streaks?.rested.includes(day));
  const label = facts(
    t("daily.week", { n: done.length }),
    ...rested.map((day) => `${date(day, "short")}: ${t("daily.restDay")}`),
  );
  return (
    <span class="week" role="img" aria-hidden={!streaks || undefined} aria-label={label}>
      {/* The build can't know the date, so the page comes with blank days. */}
      {week.map((day) =>
        import.meta.env.SSR ? (
          <b key={day} />
        ) : (
          <b
            key={day}
            data-done={done.includes(day) || undefined}
            data-today={day === today || undefined}
          >
            {rested.includes(day) ? <Icon of={Moon} /> : date(day, "initial")}
          </b>
        ),
      )}
    </span>
  );
}

function DailyLink({
  name,
  state,
  session,
  today,
  isNext,
}: Daily & { today: Day; isNext: boolean }): JSX.Element {
  const result = useWithPar(session?.state.value.result);
  const isUnknown = import.meta.env.SSR && name === "guest";
  return (
    <a
      class="home-tile"
      href={`#/daily/${name}`}
      data-state={state}
      data-next={isNext || undefined}
    >
      <Fan {...dailyPicture(name, today)} />
      <b>{isUnknown ? "\u00a0" : dailyTitle(name, today)}</b>{" "}
      {result && state === "done" ? (
        <small>
          <Icon of={Check} />
          <span class="spoken">{t("daily.state", { state })} </span>
          {rankedScore(result)}
        </small>
      ) : (
        <small>{dailyLine({ name, state, isNext }, result)}</small>
      )}
    </a>
  );
}
