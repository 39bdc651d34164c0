import "./daily.css";
import { Flame, Moon } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import { currentDay } from "../../platform/today.ts";
import type { Day } from "../../play/game/days.ts";
import { dailyOf } from "../../play/games/list.ts";
import type { Result } from "../../play/games/results.ts";
import { isOver, nextOf } from "../../play/stats/days.ts";
import { MILESTONES } from "../../play/stats/streaks.ts";
import { Icon } from "../kit/icon.tsx";
import { useDay, useDays, useStreaks } from "../page/use-days.ts";
import { dailyTitle, madeUpTag, tomorrowLine } from "../words/daily.ts";
import { AgainButton } from "./again.tsx";
import { ShareDayDialog } from "./share-day.tsx";

/** Where a daily game's Result leads: to the day's next game, and after the last to sharing the day. */
export function DailyOnward({ result }: { result: Result }): JSX.Element | null {
  return result.day ? <Onward result={result} day={result.day} /> : null;
}

function Onward({ result, day }: { result: Result; day: Day }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const others = useDay(day)?.filter(({ name }) => name !== dailyOf(result));
  const isLast = !!others && isOver(others);
  const next = others && nextOf(others);

  function goOn(): void {
    // In this Result's place, so that Back leads to where the day's games were begun.
    if (next) replaceAddress(`#/daily/${next.name}?date=${day}`);
    else setSharing(isLast);
  }

  const label = next ? t("daily.onward", { game: dailyTitle(next.name, day) }) : t("daily.share");
  return (
    <div class="daily-onward">
      <p aria-live="polite">
        <Streak result={result} day={day} />
        {isLast && day === currentDay() && <span>{tomorrowLine(day)}</span>}
      </p>
      <AgainButton onDeal={goOn}>{next || isLast ? label : "…"}</AgainButton>
      {isSharing && <ShareDayDialog day={day} onClose={() => setSharing(false)} />}
    </div>
  );
}

/** The streak as the game's date left it. A game that was made up adds nothing, and says so instead. */
function Streak({ result, day }: { result: Result; day: Day }): JSX.Element | null {
  const days = useDays();
  const reached = useStreaks(days)?.reached.get(day);
  const madeUp = madeUpTag(result);
  if (madeUp) return <span>{madeUp}</span>;
  if (!days || !reached) return null;
  const isNew = days.keptStreak(result);
  return (
    <>
      <b data-milestone={(isNew && MILESTONES.includes(reached.length)) || undefined}>
        <Icon of={Flame} />
        {t("daily.streak", { n: reached.length })}
      </b>
      {isNew && reached.earnedRest && (
        <span>
          <Icon of={Moon} />
          {t("daily.restEarned")}
        </span>
      )}
    </>
  );
}
