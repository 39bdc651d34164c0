// A race in a room is stored as soon as its player has finished. Everyone's places may come later.
import type { Lineup } from "../game/played.ts";
import type { Result } from "../games/results.ts";
import { ifReadable } from "./formats.ts";
import type { Records } from "./records.ts";

export function gainsPlaces(mine: { lineup?: Lineup }, theirs: { lineup?: Lineup }): boolean {
  return !mine.lineup?.places && !!theirs.lineup?.places;
}

/** Gives a stored result the places of this copy of it, and says whether it lacked them. */
export async function addPlaces(records: Records, copy: Result): Promise<boolean> {
  const stored = ifReadable(await records.get("result", copy.id));
  if (!stored || !gainsPlaces(stored, copy)) return false;
  records.put("result", copy.id, { ...stored, lineup: copy.lineup });
  return true;
}
