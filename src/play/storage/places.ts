// A race in a room is stored as soon as its player has finished. Everyone's places may come later.
import type { Lineup } from "../game/played.ts";
import type { Result } from "../games/results.ts";
import type { Save } from "../games/save.ts";
import { noteResults } from "./derived.ts";
import { ifReadable, isNewer } from "./formats.ts";
import type { Records } from "./records.ts";

export interface Ended {
  save: Save;
  result: Result;
}

/** The first copy to be stored stands, and can only gain its places. */
export async function storeEnded(records: Records, { save, result }: Ended): Promise<void> {
  const { id, lineup } = save;
  const stored = await records.get("game", id);
  if (isNewer(stored)) return;
  const known = ifReadable(stored);
  if (stored && !known) await records.setAside("game", id);
  if (!known || gainsPlaces(known, save)) records.put("game", id, { ...(known ?? save), lineup });
  if ((await records.addOnce("result", result)) || (await addPlaces(records, result)))
    await noteResults(records, [id]);
}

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
