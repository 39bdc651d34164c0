import { seededRandom } from "../../engine/index.ts";
import type { Day } from "../game/days.ts";
import { DAILY_SEED, randomSeed } from "../game/seeds.ts";
import type { NamedDeal } from "./codes.ts";
import { GAMES, type GameName } from "./list.ts";

/** The same deal for everyone on a date. */
export function dailyDeal(game: GameName, day: Day): NamedDeal {
  const seed = DAILY_SEED + randomSeed(seededRandom(`daily:${game}:${day}`));
  return { options: GAMES[game].daily, seed };
}
