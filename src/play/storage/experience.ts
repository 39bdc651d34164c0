// What a player has met, and so needs no telling. The settings keep it.

import { isAside, type Log } from "../game/events.ts";
import { plainPrefixOf } from "../games/codes.ts";
import { type GameName, isSolo, type Options } from "../games/list.ts";
import type { Records } from "./records.ts";
import type { Settings } from "./settings.ts";

/** Nobody is taken for a newcomer before storage has answered. */
export function isNewTo(settings: Settings, game: GameName): boolean {
  return !!settings.modesSeen && !settings[`${game}LessonSeen`];
}

export function isNewToMode({ modesSeen }: Settings, options: Options): boolean {
  return modesSeen?.includes(plainPrefixOf(options)) === false;
}

/** Misses and hints alone show that a player has yet to get the idea. */
export function hasPlayed({ log }: { log: Log }): boolean {
  return !log.every(isAside);
}

/** The change to the settings of someone who has played these games. */
export function havingPlayed(
  { modesSeen = [] }: Settings,
  games: readonly { options: Options }[],
): Partial<Settings> {
  const modes = games.map(({ options }) => plainPrefixOf(options));
  const changes: Partial<Settings> = { modesSeen: [...new Set([...modesSeen, ...modes])].sort() };
  for (const { options } of games.filter(isSolo)) changes[`${options.game}LessonSeen`] = true;
  return changes;
}

/** Every game that has been played, whether it has ended or not. It reads the whole history. */
export async function playedIn(records: Records): Promise<{ options: Options }[]> {
  const [results, slots] = await Promise.all([records.list("result"), records.list("slot")]);
  const ended = new Set(results.map(({ id }) => id));
  const open = slots.flatMap(({ games }) => games).filter((id) => !ended.has(id));
  return [...results, ...(await records.getEach("game", open)).filter(hasPlayed)];
}
