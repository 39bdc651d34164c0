import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { addDays, type Day } from "../../play/game/days.ts";
import type { DailyName } from "../../play/games/list.ts";
import { newsOf, type Streaks } from "../../play/stats/streaks.ts";
import { LinkButton } from "../kit/button.tsx";

interface NewsProps {
  streaks: Streaks | undefined;
  today: Day;
  /** A game of yesterday's that is under way. */
  unfinished: DailyName | undefined;
}

/** Home's one message. Yesterday's game comes first, since finishing it can undo a missed day. */
export function News({ streaks, today, unfinished }: NewsProps): JSX.Element | null {
  if (unfinished)
    return (
      <LinkButton tone="link" href={`#/daily/${unfinished}?date=${addDays(today, -1)}`}>
        {t(`home.yesterday.${unfinished}`)}
      </LinkButton>
    );
  const news = streaks && newsOf(streaks, today);
  return news ? <p>{t(`home.streak.${news.kind}`, { n: news.days })}</p> : null;
}
