import type { GameRules } from "../game/description.ts";
import { CONTEST, rules } from "./description.ts";
import type { ContestKind } from "./match.ts";
import type { SharedOptions } from "./options.ts";

export type SharedKind = ContestKind<SharedOptions>;

/** One table in a room. No address or code deals it. */
export const SHARED: GameRules<SharedKind> = {
  ...CONTEST,
  // It only tells these games from others, such as the solo ones that have records.
  prefix: CONTEST.slot,
  start: (options, seed) => new (rules.get().SharedMatch)(options, seed),
};
