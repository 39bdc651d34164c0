import { DAILY_ID } from "../game/fields.ts";
import { isUnderWay } from "../game/played.ts";
import type { Save } from "../games/save.ts";
import { readEach } from "./each.ts";
import type { Repository } from "./repository.ts";

/** The daily games that have a move and no result. */
export async function begunDailies(repository: Repository): Promise<Save[]> {
  const [results, slots] = await Promise.all([
    repository.list("result", DAILY_ID),
    repository.list("slot", "daily/"),
  ]);
  const ended = new Set(results.map(({ id }) => id));
  const open = slots.flatMap(({ games }) => games).filter((id) => !ended.has(id));
  return (await readEach(repository, "game", open)).filter(isUnderWay);
}
