import { checkArray, checkRange, checkType, itemAt } from "../basics/checks.ts";
import { type Random, seededRandom } from "../basics/random.ts";
import type { AnySetCard } from "./cards/card.ts";
import { differences } from "./cards/judge.ts";
import { LEVEL_SECONDS, MAX_LEVEL } from "./seats.ts";

/** How long it holds off while the player is one card short of a valid pick. */
export const HOLD_OFF_MS = 2000;

const QUICKEST_MS = 1500;
/** A pick's ease is multiplied by this for each further feature in which its cards differ. */
const EASE_PER_FEATURE = 0.7;
/** The mean of `effort` over Classic's tables, as `npm run bench -- computer` measures it. */
const USUAL_EFFORT = 0.935;
const GRAIN = 2 ** 20;

type Pick = readonly AnySetCard[];

export interface ComputerMove {
  pick: Pick;
  /** Milliseconds from when the table was dealt. */
  wait: number;
}

/** What the computer will take from a table with these valid picks, and when. */
export function computerMove(level: number, seed: string, picks: readonly Pick[]): ComputerMove {
  checkRange("level", level, 1, MAX_LEVEL);
  checkType("seed", seed, "string");
  checkArray("picks", picks);
  checkRange("the number of picks", picks.length, 1);
  const eases = picks.map((pick) => EASE_PER_FEATURE ** (differences(pick).length - 1));
  const random = seededRandom(`computer ${level} ${seed} ${picks.join(" ")}`);
  const pick = itemAt(picks, weightedIndex(eases, random));
  const usual = 1000 * itemAt(LEVEL_SECONDS, level - 1) - QUICKEST_MS;
  const thought = (usual * luck(random) * effort(eases, pick.length)) / USUAL_EFFORT;
  return { pick, wait: QUICKEST_MS + Math.round(thought) };
}

/** How hard a table is. It falls with the root of its picks' total ease, and rises with their size. */
function effort(eases: readonly number[], pickSize: number): number {
  return Math.max(1, pickSize - 2) ** 1.5 / Math.sqrt(sum(eases));
}

/** Chooses a pick at random. The eases are squared, so that it mostly takes the easiest. */
function weightedIndex(eases: readonly number[], random: Random): number {
  const weights = eases.map((ease) => ease ** 2);
  let left = fraction(random) * sum(weights);
  return weights.findIndex((weight) => {
    left -= weight;
    return left < 0;
  });
}

/** A factor that averages 1 but is now and then far larger: the mean of four exponential draws. */
function luck(random: Random): number {
  return sum([1, 2, 3, 4].map(() => -Math.log(fraction(random)))) / 4;
}

/** Strictly between 0 and 1. */
function fraction(random: Random): number {
  return (random(GRAIN) + 0.5) / GRAIN;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
