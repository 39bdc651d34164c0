import type { AnySession } from "../../play/games/save.ts";
import { useLibrary } from "./context.ts";
import { storedHook } from "./use-stored.ts";

const useStoredGames = storedHook((library, slots: readonly string[]) => library.gamesIn(slots), {
  followsMoves: true,
});

/** The game in each of these slots. None until that is known, so that Play never turns into Continue. */
export function useGames(slots: readonly string[]): (AnySession | undefined)[] | undefined {
  const { slots: open, settings } = useLibrary();
  const { value, error } = useStoredGames(slots);
  if (!value && !error && !settings.unsaved.value) return undefined;
  // Storage may not have all that this window has.
  return slots.map(
    (name, i) => open.value.find((slot) => slot.name === name)?.session.value ?? value?.[i],
  );
}
