import { seededRandom } from "../../engine/index.ts";
import type { Day } from "../game/days.ts";
import { DAILY_SEED, randomSeed } from "../game/seeds.ts";
import { RUMMY_RULES } from "../rummy/description.ts";
import { rummyOptions } from "../rummy/options.ts";
import { setOptions } from "../set/description.ts";
import type { NamedDeal } from "./codes.ts";
import { type DailyName, GAMES, type SoloOptions } from "./list.ts";

/** From Sunday, as `Date` counts. Monday's is the easiest, and Sunday's the hardest. */
const GUESTS = [
  rummyOptions("foresight"),
  setOptions("junior"),
  rummyOptions("market"),
  rummyOptions("foresight"),
  setOptions("sprint"),
  setOptions("memory"),
  setOptions("quad"),
];

export function dailyOptions(name: DailyName, day: Day): SoloOptions {
  const options = name === "guest" ? GUESTS[new Date(day).getUTCDay()] : GAMES[name].daily;
  return options as SoloOptions;
}

/** The same deal for everyone on a date. Foresight's seed is empty until Rummy's rules have loaded. */
export function dailyDeal(name: DailyName, day: Day): NamedDeal {
  const options = dailyOptions(name, day);
  const key =
    options.mode === "foresight" ? RUMMY_RULES.isLoaded && RUMMY_RULES.get().puzzleOn(day) : day;
  return { options, seed: key ? dailySeed(name, key) : "" };
}

export function dailySeed(name: DailyName, key: string): string {
  return DAILY_SEED + randomSeed(seededRandom(`daily:${name}:${key}`));
}
