import { readFileSync } from "node:fs";
import { foresightOf } from "../../../src/engine/index.ts";

const fixture = (name) =>
  JSON.parse(readFileSync(new URL(`../../fixtures/${name}`, import.meta.url), "utf8"));

export const RACES = fixture("races.json");
export const DAILY_DEALS = fixture("daily.json");
/** The records of a player who has tried everything, in March 2026. */
export const SAMPLE = fixture("stored/v1-full.json").records;

/** Classic results from 2:00 up, by a player who overlooks sets that differ in everything. */
export function manyResults(count) {
  const results = Array.from({ length: count }, (_, i) => ({
    ...{ version: 1, id: `g${i}`, seed: `S${i}`, origin: "random" },
    ...{ startedAt: 1.7e12 + i * 864e5, endedAt: 1.7e12 + i * 864e5 + 6e5 },
    options: { game: "set", mode: "classic" },
    finished: true,
    assisted: i % 10 === 9,
    elapsed: 1000 * (120 + ((i * 37) % 700)),
    tally: { game: "set", sets: 24, misses: 0 },
    kinds: [
      [7, 8, 6, 4, 1.5, 30_000],
      [15, 8, 2, 4, 1.5, 25_000],
    ],
    rivals: "7f bf df ef 7f bf f7 fb",
  }));
  return Object.fromEntries(results.map((result) => [`result:${result.id}`, result]));
}

/** Foresight's puzzles, solved at the first try and in this order, as format 2 stored them. */
export function solvedPuzzles(seeds) {
  const results = seeds.map((seed, i) => ({
    ...{ version: 2, id: `p${i}`, seed, origin: "code" },
    ...{ startedAt: 1.7e12 + i * 864e5, endedAt: 1.7e12 + i * 864e5 + 6e4 },
    options: { game: "rummy", ranks: 13, mode: "foresight" },
    ...{ finished: true, assisted: false, elapsed: 60_000 },
    tally: { game: "rummy", rounds: foresightOf(seed).par, tries: 1 },
  }));
  return Object.fromEntries(results.map((result) => [`result:${result.id}`, result]));
}
