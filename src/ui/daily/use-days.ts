import type { Day } from "../../play/game/days.ts";
import type { Session } from "../../play/game/session.ts";
import { GAMES, type GameName } from "../../play/games.ts";
import { slotOf } from "../../play/links/address.ts";
import { type DayState, Days } from "../../play/stats/days.ts";
import { markOf } from "../../play/stats/streaks.ts";
import { useSlot } from "../shell/context.ts";
import { storedHook } from "../shell/use-stored.ts";

const useStoredDays = storedHook(async (library) => {
  const results = await library.dailyResults();
  return new Days(results, await library.begunDailies(results));
});

export function useDays(): Days {
  return useStoredDays() ?? new Days();
}

/** The game in a day's slot, which is the one that its address opens. */
export function useDaily(game: GameName, day: Day): { session?: Session; state: DayState } {
  const session = useSlot(slotOf({ options: GAMES[game].daily, day })).session.value;
  const result = session?.state.value.result;
  const unended = session?.isUnderWay() ? "begun" : "open";
  return { session, state: result ? markOf(result) : unended };
}
