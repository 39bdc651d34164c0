// How games with others have gone. None of it touches a solo record.
import * as v from "valibot";
import { itemAt, LEVEL_SECONDS, MAX_LEVEL, winnersOf } from "../../engine/index.ts";
import { FIRST_LEVEL } from "../contest/computer.ts";
import { PLAYER_SEAT } from "../contest/options.ts";
import { type Result, ResultSchema } from "../games/results.ts";
import { tidyName } from "../links/name.ts";
import type { Verdict } from "../links/race.ts";

const RECENT = 15;

export const ContestTotalsSchema = v.object({
  /** Games against the computer, for each level from 1. */
  levels: v.array(v.object({ won: v.number(), lost: v.number(), tied: v.number() })),
  /** The level that the last of those leads to. */
  next: v.optional(v.number()),
  /** The latest games with others, newest first. */
  recent: v.array(ResultSchema),
  /** How often each person has won in each company round this device. */
  wins: v.map(v.string(), v.number()),
});
type ContestTotals = v.InferOutput<typeof ContestTotalsSchema>;

export interface Contests extends Pick<ContestTotals, "levels" | "recent"> {
  /** The level to play next. */
  suggested: number;
}

export function pointsOf({ tally }: Result): readonly number[] {
  return "points" in tally ? tally.points : [];
}

/** How a game against the computer went for the player. To give up is to lose, whatever the points. */
export function verdictFor(result: Result): Verdict {
  const winners = winnersOf(pointsOf(result));
  if (!result.finished || !winners.includes(PLAYER_SEAT)) return "lost";
  return winners.length > 1 ? "tied" : "won";
}

/** Beating a level suggests the next. */
export function levelAfter(level: number, result: Result): number {
  return verdictFor(result) === "won" ? Math.min(MAX_LEVEL, level + 1) : level;
}

export function addContest(totals: ContestTotals, result: Result): void {
  const { options, finished } = result;
  totals.recent = [result, ...totals.recent].slice(0, RECENT);
  if ("level" in options) {
    itemAt(totals.levels, options.level - 1)[verdictFor(result)]++;
    totals.next = levelAfter(options.level, result);
  }
  const winners = finished ? winnersOf(pointsOf(result)) : [];
  for (const [seat, person] of peopleOf(result).entries())
    if (winners.includes(seat)) totals.wins.set(person, (totals.wins.get(person) ?? 0) + 1);
}

/** The quickest level that is no quicker than the player, so that a first game can be won. */
export function levelFor(pace: number | undefined): number {
  if (pace === undefined) return FIRST_LEVEL;
  return Math.max(1, LEVEL_SECONDS.filter((seconds) => seconds >= pace).length);
}

/** For each seat of a game, that player's wins in all finished games among the same people. */
export function winsOf({ wins }: ContestTotals, result: Result): number[] {
  return peopleOf(result).map((person) => wins.get(person) ?? 0);
}

/**
 * A key for each seat's player in this company. People are known by name wherever they sit, and by
 * their seat if the name doesn't tell.
 */
function peopleOf({ options }: Result): string[] {
  const players = options.game === "together" ? options.players : [];
  const names = players.map(({ name }) => tidyName(name).toLowerCase());
  const people = names.map((name, seat) =>
    name && names.indexOf(name) === names.lastIndexOf(name) ? name : seat,
  );
  return people.map((person) => JSON.stringify([person, people.toSorted()]));
}
