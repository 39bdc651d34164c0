import { t } from "../../locales/index.ts";
import { addDays, type Day } from "../../play/game/days.ts";
import { dailyOptions } from "../../play/games/daily.ts";
import type { DailyName } from "../../play/games/list.ts";
import type { Result } from "../../play/games/results.ts";
import type { DayState } from "../../play/stats/days.ts";
import { variantName } from "./names.ts";
import { score } from "./scores.ts";

/** "Set puzzle". A guest goes by its mode. */
export function dailyTitle(name: DailyName, day: Day): string {
  return name === "guest" ? variantName(dailyOptions(name, day)) : t(`daily.${name}.name`);
}

export function tomorrowLine(today: Day): string {
  return t("daily.tomorrow", { game: dailyTitle("guest", addDays(today, 1)) });
}

/** How a daily game stands. While that is not known, the line is blank and keeps its height. */
export function dailyLine(
  { name, state, isNext }: { name: DailyName; state?: DayState; isNext: boolean },
  result: Result | undefined,
): string {
  if (!state) return "\u00a0";
  if (state === "open" && isNext) return t("daily.next");
  if (state === "open" && name === "guest") return t("daily.guest.name");
  return t("daily.line", { state, score: result ? score(result) : "" });
}

/** Marks a daily game that was begun after its date, and so adds nothing to the streak. */
export function madeUpTag({ origin }: Pick<Result, "origin">): string | false {
  return origin === "madeUp" && t("daily.state", { state: origin });
}
