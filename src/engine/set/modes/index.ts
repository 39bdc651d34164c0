import { Chain } from "./chain.ts";
import { Classic } from "./classic.ts";
import { Ghost } from "./ghost.ts";
import { Junior } from "./junior.ts";
import { Mega } from "./mega.ts";
import { Memory } from "./memory.ts";
import type { SetMode } from "./mode.ts";
import { Nine } from "./nine.ts";
import { Puzzle } from "./puzzle.ts";
import { Quad } from "./quad.ts";
import { Shuffle } from "./shuffle.ts";
import { Sprint } from "./sprint.ts";
import { Twelve } from "./twelve.ts";
import { Ultra } from "./ultra.ts";

export {
  Chain,
  Classic,
  Ghost,
  Junior,
  Mega,
  Memory,
  Nine,
  Puzzle,
  Quad,
  Shuffle,
  Sprint,
  Twelve,
  Ultra,
};

/** Every mode by its name, in the order that the app offers them. */
export const SET_MODES = {
  classic: Classic,
  twelve: Twelve,
  junior: Junior,
  sprint: Sprint,
  puzzle: Puzzle,
  chain: Chain,
  ultra: Ultra,
  nine: Nine,
  ghost: Ghost,
  shuffle: Shuffle,
  memory: Memory,
  mega: Mega,
  quad: Quad,
} satisfies Record<string, SetMode>;
export type SetModeName = keyof typeof SET_MODES;
export const SET_MODE_NAMES = Object.keys(SET_MODES) as SetModeName[];
