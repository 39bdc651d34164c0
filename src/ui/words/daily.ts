import { t } from "../../locales/index.ts";
import type { Result } from "../../play/games/results.ts";
import type { DayState } from "../../play/stats/days.ts";
import { score } from "./scores.ts";

/** How a daily game stands. While that is not known, the line is blank and keeps its height. */
export function dailyLine(state: DayState | undefined, result: Result | undefined): string {
  return state ? t("daily.line", { state, score: result ? score(result) : "" }) : "\u00a0";
}

/** Marks a daily game that was begun after its date, and so adds nothing to the streak. */
export function madeUpTag({ origin }: Pick<Result, "origin">): string | false {
  return origin === "madeUp" && t("daily.state", { state: origin });
}
