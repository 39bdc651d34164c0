import { hasBegun, isUnderWay } from "../game/played.ts";
import { GAME_KINDS, type GameKind, loadRules, localOptions, slotOf } from "../games/list.ts";
import type { AnySession, Save } from "../games/save.ts";
import type { Library } from "./library.ts";
import type { Records } from "./records.ts";

/** The games to carry on from. */
export interface InHand {
  /** One for each slot that was asked for, though it may be another slot's. */
  games: { slot: string; session: AnySession | undefined }[];
  /** The kinds that have a game under way in any mode. */
  kindsUnderWay: GameKind[];
}

/**
 * The game of each slot. Another mode's game under way takes the place of one that was only looked at,
 * or that had ended before it began.
 */
export async function gamesInHand(library: Library, slots: readonly string[]): Promise<InHand> {
  await loadRules();
  return library.repository.read(async (records) => {
    const underWay = gamesUnderWay(records);
    const gameFor = async (slot: string) => {
      const [session, others] = await Promise.all([library.gameIn(records, slot), underWay]);
      const other = others.find(({ options }) => slot.startsWith(options.game));
      const endedAt = session?.state.peek().game.endedAt ?? Infinity;
      if (!other || (wasPlayed(session) && endedAt > other.startedAt)) return { slot, session };
      return { slot: slotOf(other), session: await library.gameIn(records, slotOf(other)) };
    };
    const [games, saves] = await Promise.all([Promise.all(slots.map(gameFor)), underWay]);
    return { games, kindsUnderWay: saves.map(({ options }) => localOptions(options).game) };
  });
}

export function wasPlayed(session: AnySession | undefined): boolean {
  return !!session && hasBegun(session.state.value.game);
}

/** Those on the modes' tables, the latest begun first. None is replayed. */
export async function gamesUnderWay(records: Records): Promise<Save[]> {
  const slots = await Promise.all(GAME_KINDS.map((kind) => records.list("slot", kind)));
  const onTables = slots.flat().flatMap(({ games }) => games.slice(0, 1));
  const saves = await records.getEach("game", onTables);
  return saves.filter(isUnderWay).sort((a, b) => b.startedAt - a.startedAt);
}
