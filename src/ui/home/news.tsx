import type { JSX } from "preact";
import { t } from "../../locales/index.ts";
import { addDays, type Day } from "../../play/game/days.ts";
import type { DailyName } from "../../play/games/list.ts";
import { newsOf, type Streaks } from "../../play/stats/streaks.ts";
import { useRecapLine } from "../stats/recap-line.ts";
import { tomorrowLine } from "../words/daily.ts";

interface NewsProps {
  streaks: Streaks | undefined;
  today: Day;
  /** A game of yesterday's that is under way. */
  unfinished: DailyName | undefined;
  /** Whether today's games have all ended. */
  isOver: boolean;
}

/** Home's one message. Yesterday's game comes first, since finishing it can undo a missed day. */
export function News({ streaks, today, unfinished, isOver }: NewsProps): JSX.Element | null {
  const recap = useRecapLine(today);
  if (unfinished)
    return (
      <a class="news" href={`#/daily/${unfinished}?date=${addDays(today, -1)}`}>
        {t(`home.yesterday.${unfinished}`)}
      </a>
    );
  const news = streaks && newsOf(streaks, today);
  if (news) return <p class="news">{t(`home.streak.${news.kind}`, { n: news.days })}</p>;
  if (recap)
    return (
      <a class="news" href="#/stats">
        {recap}
      </a>
    );
  return isOver ? <p class="news">{tomorrowLine(today)}</p> : null;
}
