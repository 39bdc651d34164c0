import type * as v from "valibot";
import type { Log } from "./events.ts";
import type { LazyRules } from "./lazy-rules.ts";
import type { Kind, Match } from "./match.ts";
import type { Problem } from "./problem.ts";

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

/** All that playing and storing need to know about one kind of game. */
export interface GameRules<K extends Kind> {
  /** If there are any, they must be loaded before `start`, and so before any replay. */
  readonly rules?: LazyRules;
  start(options: K["options"], seed: string): Match<K>;
  /** Checks an event of its logs, as it comes from storage or a link. */
  readonly eventSchema: v.GenericSchema;

  /** The name of its slot, which is also the path of its address, if it has one. */
  slot(options: K["options"]): string;
  /** Begins its deal codes. No prefix begins with another. */
  prefix(options: K["options"]): string;
  /** The prefix of the plain solo game that has the same cards, if that can be another. */
  plainPrefix?(options: K["options"]): string;

  unit(options: K["options"]): Unit;
  /** The sets, rounds or tries of a game. */
  count(tally: K["tally"]): number;
  /** The milliseconds that a game's moves have added to its clock, where any can. */
  penalty?(options: K["options"], tally: K["tally"]): number;
  /** The medals' targets, if every deal has the same. */
  targets(options: K["options"]): Targets | undefined;
}

/** A game that a device can deal for itself also has addresses, codes and choices. */
export interface GameDescription<K extends Kind> extends GameRules<K> {
  /** Whether only some seeds are worth dealing, so that the worker has to look for one. */
  siftsSeeds?(options: K["options"]): boolean;

  /** The kind deal that a newcomer gets in place of a random one with these options. */
  readonly guided?: { options: K["options"]; seed: string };

  /** The options that the path leaves out. */
  query(options: K["options"]): Record<string, string>;
  /** Reads what follows the game's name in an address. With no options, any in the slot will do. */
  readAddress(
    path: string,
    query: URLSearchParams,
  ): { slot: string; options?: K["options"] } | Problem | undefined;

  /** Finds a prefix as people type it, in upper case, for `readPrefix`. */
  readonly prefixPattern: RegExp;
  readPrefix(prefix: string): K["options"] | Problem;

  /** The options that the player last chose. `last` are those of the game in the slot. */
  chosen(choices: K["choices"], last?: K["options"]): K["options"];
  /** The options of a new deal: those that an address names, and the player's for the rest. */
  toDeal(choices: K["choices"], named: { slot: string; options?: K["options"] }): K["options"];
  choose(options: K["options"]): Partial<K["choices"]>;
}

/** A game played alone also has a daily deal. */
export interface SoloDescription<K extends Kind> extends GameDescription<K> {
  /** The options of its daily game. */
  readonly daily: K["options"];
}

/** The slow work on a solo game. It stands apart so that the screens don't carry the solvers. */
export interface Analysis<K extends Kind, Findings> {
  /** Where the game sifts its seeds, the test for them. */
  isWorthDealing?(seed: string): boolean;
  /** What is added to a result in the background. A log that has been lost is empty. */
  study(options: K["options"], seed: string, log: Log<K["move"]>): Findings;
  /** Where each deal has targets of its own, this can take seconds. */
  rate(options: K["options"], seed: string): Rating;
}
