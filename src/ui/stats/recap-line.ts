import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { firstWeekday } from "../../locales/week.ts";
import { addDays, type Day } from "../../play/game/days.ts";
import { weekOf } from "../../play/stats/days.ts";
import { type Gain, recapOf } from "../../play/stats/progress.ts";
import { useOverview } from "../page/use-overview.ts";
import { gainLine } from "../words/progress.ts";
import { boardName } from "./names.ts";

/** After so many days of a week, the last one is no longer news. */
const NEWS_DAYS = 3;

/** What improved last week, if any game counted in it. */
export function useRecap(today: Day): Gain[] | undefined {
  const overview = useOverview().value;
  return overview && recapOf(overview.bests, weekOf(addDays(today, -7), firstWeekday()));
}

/** The recap as Home has it: only early in a week, and only if there is good news. */
export function useRecapLine(today: Day): string | undefined {
  const [gain] = useRecap(today) ?? [];
  if (!gain || weekOf(today, firstWeekday()).indexOf(today) >= NEWS_DAYS) return undefined;
  return t("recap.line", { gain: facts(boardName(gain.options), gainLine(gain)) });
}
