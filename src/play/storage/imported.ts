// What a player has met on either device stays known after an import.

import type { Result } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import { hasPlayed, havingPlayed } from "./experience.ts";
import { ifReadable } from "./formats.ts";
import type { Records } from "./records.ts";
import { isSameSettings, readSettings, type Settings } from "./settings.ts";

/** A backup's settings in the place of this device's, if it has any. */
export function mergeSettings(stored: object | undefined, imported: object): Settings {
  const [mine, theirs] = [readSettings(stored), readSettings(imported)];
  const modes = mine.modesSeen && [...new Set([...mine.modesSeen, ...(theirs.modesSeen ?? [])])];
  return {
    ...theirs,
    setLessonSeen: mine.setLessonSeen || theirs.setLessonSeen,
    rummyLessonSeen: mine.rummyLessonSeen || theirs.rummyLessonSeen,
    modesSeen: stored ? modes?.sort() : theirs.modesSeen,
  };
}

/** Adds imported games to the modes seen. Where there is no such list, the next start makes it. */
export async function noteImported(
  records: Records,
  imported: readonly (Save | Result)[],
): Promise<void> {
  const mine = readSettings(ifReadable(await records.get("settings")));
  const games = imported.filter((game) => !("log" in game) || hasPlayed(game));
  const settings = { ...mine, ...havingPlayed(mine, games) };
  if (mine.modesSeen && !isSameSettings(mine, settings))
    records.put("settings", undefined, settings);
}
