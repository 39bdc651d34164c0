import { seededRandom } from "../../engine/index.ts";
import { GAMES, localOptions, type Options } from "./list.ts";

export interface NamedDeal {
  options: Options;
  seed: string;
}

/** Names a mode or a number of ranks. */
export function prefixOf(options: Options): string {
  return GAMES[options.game].prefix(options);
}

/** The same, for the plain solo game on those cards. */
export function plainPrefixOf(options: Options): string {
  return GAMES[options.game].plainPrefix?.(options) ?? prefixOf(options);
}

export function makeDealCode({ options, seed }: NamedDeal): string {
  return `${prefixOf(localOptions(options))}-${seed}`;
}

/** Catches accidents and casual edits. With no server, nothing can stop a determined forger. */
export function checksum(...parts: string[]): string {
  return seededRandom(parts.join(" "))(2 ** 32).toString(36);
}
