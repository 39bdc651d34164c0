import type { GameKind } from "../../play/games/list.ts";
import type { AnySession } from "../../play/games/save.ts";
import { gamesInHand, wasPlayed } from "../../play/storage/in-hand.ts";
import { useLibrary } from "./context.ts";
import { storedHook } from "./use-stored.ts";

const useStoredInHand = storedHook(gamesInHand, { followsMoves: true });

/** Like `useGames`, but a mode that was only looked at gives way to one with a game under way. */
export function useInHand(
  slots: readonly string[],
): { games: (AnySession | undefined)[]; kindsUnderWay: GameKind[] } | undefined {
  const { slots: open, settings } = useLibrary();
  const { value, error } = useStoredInHand(slots);
  if (!value && !error && !settings.unsaved.value) return undefined;
  // Storage may not have all that this window has.
  const inMemory = (name: string) => open.value.find((slot) => slot.name === name)?.session.value;
  const games = slots.map((name, i) => {
    const { slot = name, session } = value?.games[i] ?? {};
    return wasPlayed(inMemory(name)) ? inMemory(name) : (inMemory(slot) ?? session);
  });
  return { games, kindsUnderWay: value?.kindsUnderWay ?? [] };
}
