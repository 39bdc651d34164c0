import { useMemo } from "preact/hooks";
import { currentDay } from "../../platform/today.ts";
import type { Day } from "../../play/game/days.ts";
import { dailyOptions } from "../../play/games/daily.ts";
import { DAILY_NAMES, type DailyName, slotOf } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { type DayState, Days } from "../../play/stats/days.ts";
import { markOf, type Streaks } from "../../play/stats/streaks.ts";
import { ifReadable } from "../../play/storage/formats.ts";
import { useGames } from "./use-games.ts";
import { useOverview } from "./use-overview.ts";
import { storedHook } from "./use-stored.ts";

/** One of a day's games, as far as it is known. */
export interface Daily {
  name: DailyName;
  /** None until storage has said. */
  state?: DayState;
  session?: AnySession;
}

/** How the daily games that have ended went. None while that is not known. */
export function useDays(): Days | undefined {
  const stored = useOverview().value?.days;
  // The page that the build renders is shown only to someone who has never played.
  const rows = import.meta.env.SSR ? [] : stored;
  return useMemo(() => rows && new Days(rows), [rows]);
}

/** They are worked out from every day played, which is too much for each draw. */
export function useStreaks(days: Days | undefined): Streaks | undefined {
  const today = currentDay();
  return useMemo(() => days?.streaks(today), [days, today]);
}

export function dailySlots(day: Day): string[] {
  return DAILY_NAMES.map((name) => slotOf({ options: dailyOptions(name, day), day }));
}

const useEnded = storedHook(async (library, ids: string[]) =>
  (await Promise.all(ids.map((id) => library.game(id)))).map(ifReadable),
);

/** A day's games: each the one that counts, or until one has ended, the one `seated` in its slot. */
export function useDailies(day: Day, seated: readonly (AnySession | undefined)[]): Daily[] {
  const [days, { error }] = [useDays(), useOverview()];
  const ids = DAILY_NAMES.map((name, i) => days?.idOf(name, day) ?? seated[i]?.id);
  const elsewhere = ids.flatMap((id, i) => (id && id !== seated[i]?.id ? id : []));
  const ended = useEnded(elsewhere).value;
  return DAILY_NAMES.map((name, i) => {
    const session = [seated[i], ...(ended ?? [])].find((each) => each?.id === ids[i]);
    // Without storage, a game in this window is all that there is to go by.
    const isKnown = days ? ended || session?.id === ids[i] : error && session;
    return isKnown ? { name, session, state: stateOf(session) } : { name };
  });
}

/** The same, for a screen that has not read the day's slots itself. None until they have been. */
export function useDay(day: Day): Daily[] | undefined {
  const seated = useGames(dailySlots(day));
  const dailies = useDailies(day, seated ?? []);
  return seated && dailies;
}

function stateOf(session: AnySession | undefined): DayState {
  const result = session?.state.value.result;
  const unended = session?.isUnderWay() ? "begun" : "open";
  return result ? markOf(result) : unended;
}
