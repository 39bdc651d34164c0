import type { Problem } from "../links/problem.ts";
import type { Settings } from "../settings.ts";
import type { Log } from "./log.ts";
import type { Match } from "./match.ts";

/** What ranks one finished game above another. */
export type Unit = "time" | "sets" | "rounds" | "tries";

export type Medal = "bronze" | "silver" | "gold";
/** The score that earns each medal, in the game's unit. Time is in seconds. */
export type Targets = Record<Medal, number>;

/** What one deal asks of a player. */
export interface Rating {
  targets: Targets;
  par?: number;
}

/** All that addresses, codes and storage need to know about one kind of game. */
export interface GameDescription<Options, Tally> {
  start(options: Options, seed: string): Match<unknown, Tally>;
  /** Whether only some seeds are worth dealing, so that the worker has to look for one. */
  siftsSeeds?(options: Options): boolean;

  /** The path of its address, which is also the name of its slot. */
  slot(options: Options): string;
  /** The options that the path leaves out. */
  query(options: Options): Record<string, string>;
  /** Reads what follows the game's name in an address. With no options, any in the slot will do. */
  readAddress(
    path: string,
    query: URLSearchParams,
  ): { slot: string; options?: Options } | Problem | undefined;

  /** Without any option that leaves the cards as they are, and only changes the score. */
  plain?(options: Options): Options;

  /** Begins its deal codes. No prefix begins with another. */
  prefix(options: Options): string;
  /** Finds a prefix as people type it, in upper case, for `readPrefix`. */
  readonly prefixPattern: RegExp;
  readPrefix(prefix: string): Options | Problem;

  unit(options: Options): Unit;
  /** The sets, rounds or tries of a game. */
  count(tally: Tally): number;
  /** The milliseconds that a game's moves have added to its clock, where any can. */
  penalty?(options: Options, tally: Tally): number;
  /** The medals' targets, if every deal has the same. */
  targets(options: Options): Targets | undefined;

  /** The options that the player last chose. `last` are those of the game in the slot. */
  chosen(settings: Settings, last?: Options): Options;
  /** The options of a new deal: those that an address names, and the player's for the rest. */
  toDeal(settings: Settings, named: { slot: string; options?: Options }): Options;
  choose(options: Options): Partial<Settings>;
}

/** A game played alone also has a daily deal. */
export interface SoloDescription<Options, Tally> extends GameDescription<Options, Tally> {
  /** The options of its daily game. */
  readonly daily: Options;
}

/** The slow work on a solo game. It stands apart so that the screens don't carry the solvers. */
export interface Analysis<Options, Findings> {
  /** Where the game sifts its seeds, the test for them. */
  isWorthDealing?(seed: string): boolean;
  /** What is added to a result in the background. A log that has been lost is empty. */
  study(options: Options, seed: string, log: Log): Findings;
  /** Where each deal has targets of its own, this can take seconds. */
  rate(options: Options, seed: string): Rating;
}
