import "../kit/poster.css";
import { Share2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Day } from "../../play/game/days.ts";
import { awaitsPar, goesByPar } from "../../play/games/ranking.ts";
import { isOver, nextOf } from "../../play/stats/days.ts";
import { dailyPicture } from "../cards/daily-looks.ts";
import { Fan } from "../cards/fan.tsx";
import { Button, IconButton, LinkButton } from "../kit/button.tsx";
import { type Daily, useDay } from "../page/use-days.ts";
import { useWithPar } from "../page/use-par.ts";
import { ShareDialog } from "../result/share.tsx";
import { ShareDayDialog } from "../result/share-day.tsx";
import { dailyLine, dailyTitle, tomorrowLine } from "../words/daily.ts";
import { rankedScore } from "../words/ranked.ts";

interface DayProps {
  day: Day;
  today: Day;
}

/** A date's three games. Once all have ended, the day can be shared. */
export function DayGames({ day, today }: DayProps): JSX.Element | null {
  const [isSharing, setSharing] = useState(false);
  const dailies = useDay(day);
  if (!dailies) return null;
  const next = nextOf(dailies);
  const isDayOver = isOver(dailies);
  return (
    <div class="daily-posters">
      {dailies.map((daily) => (
        <DailyPoster key={daily.name} {...daily} {...{ day, today }} isNext={daily === next} />
      ))}
      {isDayOver && (
        <Button tone="primary" icon={Share2} onClick={() => setSharing(true)}>
          {t("daily.share")}
        </Button>
      )}
      {isDayOver && day === today && <p>{tomorrowLine(today)}</p>}
      {isSharing && <ShareDayDialog day={day} onClose={() => setSharing(false)} />}
    </div>
  );
}

function DailyPoster(props: Daily & DayProps & { isNext: boolean }): JSX.Element {
  const { name, state, session, day, today, isNext } = props;
  const [isSharing, setSharing] = useState(false);
  const { game, result } = session?.state.value ?? {};
  const rated = useWithPar(result);
  const overPar =
    rated?.finished && goesByPar(rated.options) && !awaitsPar(rated) && rankedScore(rated);
  const title = dailyTitle(name, day);
  const href = `#/daily/${name}${day === today ? "" : `?date=${day}`}`;
  return (
    <section class="poster daily-poster" data-surface data-tint={name} aria-label={title}>
      <a href={href}>
        <Fan {...dailyPicture(name, day)} />
        <h2>{title}</h2>
        <p>{facts(dailyLine(props, result), overPar)}</p>
      </a>
      {result ? (
        <IconButton icon={Share2} label={t("share.share")} onClick={() => setSharing(true)} />
      ) : (
        <LinkButton tone={isNext ? "primary" : undefined} href={href}>
          {t(state === "begun" ? "home.continue" : "home.play")}
        </LinkButton>
      )}
      {isSharing && game && result && (
        <ShareDialog game={game} result={result} onClose={() => setSharing(false)} />
      )}
    </section>
  );
}
