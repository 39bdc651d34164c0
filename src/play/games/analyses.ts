// Each solo game's slow work, which only the worker and its stand-in load.

import type { Analysis } from "../game/description.ts";
import { randomSeed } from "../game/seeds.ts";
import { RUMMY_ANALYSIS } from "../rummy/analysis.ts";
import { SET_ANALYSIS } from "../set/analysis.ts";
import { type AnyKind, type Findings, GAMES, type GameName, isSolo, type Options } from "./list.ts";

export const ANALYSES: Record<GameName, Analysis<AnyKind, Findings>> = {
  set: SET_ANALYSIS,
  rummy: RUMMY_ANALYSIS,
};

/** A random seed that is worth dealing in this mode. Finding one can take a moment. */
export function drawSeed(options: Options): string {
  const deal = { options };
  const isSifted = isSolo(deal) && GAMES[deal.options.game].siftsSeeds?.(options);
  const test = isSifted ? ANALYSES[deal.options.game].isWorthDealing : undefined;
  let seed = randomSeed();
  while (test && !test(seed)) seed = randomSeed();
  return seed;
}
