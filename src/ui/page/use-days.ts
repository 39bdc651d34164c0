import { useMemo } from "preact/hooks";
import type { Day } from "../../play/game/days.ts";
import { GAMES, type GameName, slotOf } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { type DayState, Days } from "../../play/stats/days.ts";
import { markOf } from "../../play/stats/streaks.ts";
import { useOverview } from "./use-overview.ts";

/** How the daily games that have ended went. */
export function useDays(): Days {
  const rows = useOverview().value?.days;
  return useMemo(() => new Days(rows), [rows]);
}

export function dailySlot(game: GameName, day: Day): string {
  return slotOf({ options: GAMES[game].daily, day });
}

/** How the game in a day's slot stands, which is the one that its address opens. */
export function dayStateOf(session: AnySession | undefined): DayState {
  const result = session?.state.value.result;
  const unended = session?.isUnderWay() ? "begun" : "open";
  return result ? markOf(result) : unended;
}
