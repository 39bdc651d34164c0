import "./daily.css";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { date } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { currentDay } from "../../platform/today.ts";
import type { Day } from "../../play/game/days.ts";
import { Days } from "../../play/stats/days.ts";
import { begunDailies } from "../../play/storage/dailies.ts";
import { Dialog } from "../kit/dialog.tsx";
import { Reading } from "../kit/reading.tsx";
import { useLibrary } from "../page/context.ts";
import { TabPage } from "../page/tab-page.tsx";
import { useDay } from "../page/use-days.ts";
import { readOverview } from "../page/use-overview.ts";
import { storedHook } from "../page/use-stored.ts";
import { Calendar } from "./calendar.tsx";
import { DayGames } from "./games.tsx";
import { StreakPanel } from "./streak.tsx";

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
  const isKnown = !!useDay(today);
  const [chosen, setChosen] = useState<Day>();
  const isOutOfReach = useLibrary().settings.unsaved.value && !days;
  if (error || isOutOfReach)
    return (
      <TabPage tab="daily">
        <DayGames day={today} today={today} />
        <p role="alert">{t("stats.failed")}</p>
      </TabPage>
    );
  if (!days || !isKnown) return <TabPage tab="daily">{null}</TabPage>;
  const streaks = days.streaks(today);
  return (
    <TabPage tab="daily">
      <DayGames day={today} today={today} />
      <StreakPanel {...streaks} />
      <Calendar days={days} rested={streaks.rested} today={today} onChoose={setChosen} />
      <div class="tallies">
        <Reading label={t("daily.longest")}>{streaks.best}</Reading>
        <Reading label={t("daily.games", { n: days.finished() })}>{days.finished()}</Reading>
      </div>
      {chosen && (
        <Dialog title={date(chosen)} onClose={() => setChosen(undefined)}>
          <DayGames day={chosen} today={today} />
        </Dialog>
      )}
    </TabPage>
  );
}
