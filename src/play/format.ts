// What saves, addresses and links may hold. The schemas in save.ts are built on these.
import { MAX_RANKS, MIN_RANKS, SET_MODES, type SetModeName } from "../engine/index.ts";

/** The version of every stored record. docs/formats.md describes them. */
export const FORMAT_VERSION = 1;
/** The longest game, at 99 ranks, has under 1,000 moves; the rest is room for misses. */
export const MAX_LOG_LENGTH = 10_000;
/** The most characters of moves that a link carries. Some messengers cut longer links off. */
export const MAX_RACE_LENGTH = 1800;
export const MAX_NAME_LENGTH = 20;

export const ID = /^[a-z0-9]{1,32}$/;
export const SEED = /^[A-Z0-9]{1,32}$/;

export function isMode(name: string): name is SetModeName {
  return Object.hasOwn(SET_MODES, name);
}

export function isRanks(ranks: number): boolean {
  return Number.isInteger(ranks) && ranks >= MIN_RANKS && ranks <= MAX_RANKS;
}
