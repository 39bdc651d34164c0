import { seededRandom } from "../../engine/index.ts";
import { GAMES, type GameName } from "../games.ts";
import { DAILY_SEED, type NamedDeal, randomSeed } from "../links/codes.ts";
import type { Day } from "./days.ts";
import type { Save } from "./save.ts";

/** The same deal for everyone on a date. */
export function dailyDeal(game: GameName, day: Day): NamedDeal {
  const seed = DAILY_SEED + randomSeed(seededRandom(`daily:${game}:${day}`));
  return { options: GAMES[game].daily, seed };
}

/** A day that has begun only for a friend further east is on time too. */
export function originOn(today: Day, day: Day): Save["origin"] {
  return today <= day ? "daily" : "madeUp";
}
