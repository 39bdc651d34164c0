import "../kit/poster.css";
import "./daily.css";
import { Flame, Share2 } from "@lucide/icons";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import type { Day } from "../../play/game/days.ts";
import { GAME_NAMES } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { Days } from "../../play/stats/days.ts";
import { begunDailies } from "../../play/storage/dailies.ts";
import { EMBLEMS } from "../cards/emblems.ts";
import { Fan } from "../cards/fan.tsx";
import { Button, LinkButton } from "../kit/button.tsx";
import { Dialog } from "../kit/dialog.tsx";
import { Icon } from "../kit/icon.tsx";
import { Reading } from "../kit/reading.tsx";
import { useLibrary } from "../page/context.ts";
import { TabPage } from "../page/tab-page.tsx";
import { type Daily, dailySlot, useDailies } from "../page/use-days.ts";
import { useGames } from "../page/use-games.ts";
import { readOverview } from "../page/use-overview.ts";
import { storedHook } from "../page/use-stored.ts";
import { ShareDialog } from "../result/share.tsx";
import { dailyLine } from "../words/daily.ts";
import { Calendar } from "./calendar.tsx";

const useAllDays = storedHook(
  async (library) => {
    const [{ days }, begun] = await Promise.all([
      readOverview(library),
      begunDailies(library.repository),
    ]);
    return new Days(days, begun);
  },
  { isKept: true },
);

export function DailyPage(): JSX.Element {
  const today = currentDay();
  const { value: days, error } = useAllDays();
  const isKnown = !!useGamesOf(today);
  const [chosen, setChosen] = useState<Day>();
  const isOutOfReach = useLibrary().settings.unsaved.value && !days;
  if (error || isOutOfReach)
    return (
      <TabPage tab="daily">
        <Posters day={today} today={today} />
        <p role="alert">{t("stats.failed")}</p>
      </TabPage>
    );
  if (!days || !isKnown) return <TabPage tab="daily">{null}</TabPage>;
  const { current, best } = days.streaks(today);
  const streak = (
    <span class="chip">
      <Icon of={Flame} />
      {t("daily.days", { n: current })}
    </span>
  );
  return (
    <TabPage tab="daily" aside={streak}>
      <Posters day={today} today={today} />
      <Calendar days={days} today={today} onChoose={setChosen} />
      <div class="stack">
        <div class="tallies">
          <Reading label={t("daily.inARow", { n: current })}>{current}</Reading>
          <Reading label={t("daily.longest")}>{best}</Reading>
          <Reading label={t("daily.games", { n: days.finished() })}>{days.finished()}</Reading>
        </div>
        <small class="daily-rules muted">{t("daily.rules")}</small>
      </div>
      {chosen && (
        <Dialog title={date(chosen)} onClose={() => setChosen(undefined)}>
          <Posters day={chosen} today={today} />
        </Dialog>
      )}
    </TabPage>
  );
}

function useGamesOf(day: Day): (AnySession | undefined)[] | undefined {
  return useGames(GAME_NAMES.map((game) => dailySlot(game, day)));
}

function Posters({ day, today }: { day: Day; today: Day }): JSX.Element | null {
  const sessions = useGamesOf(day);
  const dailies = useDailies(day, sessions ?? []);
  if (!sessions) return null;
  return (
    <div class="daily-posters">
      {dailies.map((daily) => (
        <DailyPoster
          key={daily.game}
          {...daily}
          href={`#/daily/${daily.game}${day === today ? "" : `?date=${day}`}`}
        />
      ))}
    </div>
  );
}

function DailyPoster({ game, state, session, href }: Daily & { href: string }): JSX.Element {
  const [isSharing, setSharing] = useState(false);
  const { game: played, result } = session?.state.value ?? {};
  const name = t(`daily.${game}.name`);
  return (
    <section class="poster daily-poster" data-surface data-tint={game} aria-label={name}>
      <a href={href}>
        <h2>{name}</h2>
        <p>{dailyLine(state, result)}</p>
        <Fan {...EMBLEMS[game]} />
      </a>
      {result ? (
        <Button icon={Share2} onClick={() => setSharing(true)}>
          {t("share.share")}
        </Button>
      ) : (
        <LinkButton tone="primary" href={href}>
          {t(state === "begun" ? "home.continue" : "home.play")}
        </LinkButton>
      )}
      {isSharing && played && result && (
        <ShareDialog game={played} result={result} onClose={() => setSharing(false)} />
      )}
    </section>
  );
}
