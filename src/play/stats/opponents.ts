// Wins and losses against the people met in rooms.
import * as v from "valibot";
import { endOf, type Lineup } from "../game/played.ts";
import type { Result } from "../games/results.ts";
import { tidyName } from "../links/name.ts";
import type { Verdict } from "../links/race.ts";

const OpponentSchema = v.object({
  /** As it was last written. All players with no name share one: an animal lasts only for a room. */
  name: v.string(),
  lastMet: v.number(),
  won: v.number(),
  lost: v.number(),
  tied: v.number(),
});
export type Opponent = v.InferOutput<typeof OpponentSchema>;

export const OpponentTotalsSchema = v.object({
  /** By name, in lower case. */
  byName: v.map(v.string(), OpponentSchema),
  /** The ids of the room games that have yet to be counted, for want of their places. */
  unplaced: v.set(v.string()),
});
type OpponentTotals = v.InferOutput<typeof OpponentTotalsSchema>;

/** How a game went against each other player in it, once that is known. */
export function verdictsIn(lineup: Lineup | undefined): { name: string; verdict: Verdict }[] {
  const mine = lineup?.places?.[lineup.seat];
  if (!lineup || mine === undefined) return [];
  return lineup.players.flatMap(({ name }, seat) => {
    const theirs = lineup.places?.[seat];
    if (seat === lineup.seat || theirs === undefined) return [];
    if (mine === theirs) return { name: tidyName(name), verdict: "tied" };
    return { name: tidyName(name), verdict: mine < theirs ? "won" : "lost" };
  });
}

/** Counts a game that has gained its places. The order in which games gain them makes no difference. */
export function countPlaces({ byName, unplaced }: OpponentTotals, result: Result): void {
  if (!result.lineup?.places || !unplaced.delete(result.id)) return;
  const lastMet = endOf(result);
  for (const { name, verdict } of verdictsIn(result.lineup)) {
    const key = name.toLowerCase();
    const known = byName.get(key) ?? { name, lastMet, won: 0, lost: 0, tied: 0 };
    const isLatest = lastMet > known.lastMet || (lastMet === known.lastMet && name < known.name);
    byName.set(key, {
      ...known,
      ...(isLatest && { name, lastMet }),
      [verdict]: known[verdict] + 1,
    });
  }
}

/** Those met most often come first, then those met last. The nameless come after them all. */
export function opponentsIn({ byName }: OpponentTotals): Opponent[] {
  const games = ({ name, won, lost, tied }: Opponent): number => (name ? won + lost + tied : 0);
  return [...byName.values()].sort(
    (a, b) => games(b) - games(a) || b.lastMet - a.lastMet || a.name.localeCompare(b.name),
  );
}
