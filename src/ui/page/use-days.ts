import { useMemo } from "preact/hooks";
import type { Day } from "../../play/game/days.ts";
import { GAME_NAMES, GAMES, type GameName, slotOf } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { type DayState, Days } from "../../play/stats/days.ts";
import { markOf } from "../../play/stats/streaks.ts";
import { ifReadable } from "../../play/storage/formats.ts";
import { useOverview } from "./use-overview.ts";
import { storedHook } from "./use-stored.ts";

/** One of a day's games, as far as it is known. */
export interface Daily {
  game: GameName;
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

export function dailySlot(game: GameName, day: Day): string {
  return slotOf({ options: GAMES[game].daily, day });
}

const useEnded = storedHook(async (library, ids: string[]) =>
  (await Promise.all(ids.map((id) => library.game(id)))).map(ifReadable),
);

/** A day's games: each the one that counts, or until one has ended, the one `seated` in its slot. */
export function useDailies(day: Day, seated: readonly (AnySession | undefined)[]): Daily[] {
  const [days, { error }] = [useDays(), useOverview()];
  const ids = GAME_NAMES.map((game, i) => days?.idOf(game, day) ?? seated[i]?.id);
  const elsewhere = ids.flatMap((id, i) => (id && id !== seated[i]?.id ? id : []));
  const ended = useEnded(elsewhere).value;
  return GAME_NAMES.map((game, i) => {
    const session = [seated[i], ...(ended ?? [])].find((each) => each?.id === ids[i]);
    // Without storage, a game in this window is all that there is to go by.
    const isKnown = days ? ended || session?.id === ids[i] : error && session;
    return isKnown ? { game, session, state: stateOf(session) } : { game };
  });
}

function stateOf(session: AnySession | undefined): DayState {
  const result = session?.state.value.result;
  const unended = session?.isUnderWay() ? "begun" : "open";
  return result ? markOf(result) : unended;
}
