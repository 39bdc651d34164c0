// What a player has met, and so needs no telling. The settings keep it.

import { isAside, type Log } from "../game/events.ts";
import { plainPrefixOf } from "../games/codes.ts";
import { GAME_KINDS, type GameName, isSolo, type Options } from "../games/list.ts";
import type { Records } from "./records.ts";
import type { Settings } from "./settings.ts";

const SAMPLE_SIZE = 50;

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

/** The cards wait for this, so of a long history it takes a sample, and the game on each mode's table. */
export async function playedIn(records: Records): Promise<{ options: Options }[]> {
  const [results, ...slots] = await Promise.all([
    records.list("result", "", SAMPLE_SIZE),
    ...[...GAME_KINDS, "daily"].map((start) => records.list("slot", start, SAMPLE_SIZE)),
  ]);
  const onTables = await records.getEach(
    "game",
    slots.flat().flatMap(({ games }) => games),
  );
  return [...results, ...onTables.filter(hasPlayed)];
}
