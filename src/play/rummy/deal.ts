import { type Deal, Game } from "../../engine/index.ts";
import type { RummyOptions } from "./options.ts";

export function dealOf({ ranks }: RummyOptions, seed: string): Deal {
  return Game.dealOf(ranks, seed);
}
