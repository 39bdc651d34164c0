// How games with others have gone. None of it touches a solo record.
import { LEVEL_SECONDS, MAX_LEVEL, range, winnersOf } from "../../engine/index.ts";
import { FIRST_LEVEL, PLAYER_SEAT } from "../contest/computer.ts";
import type { Result } from "../games/results.ts";
import type { Verdict } from "../links/race.ts";
import type { Contests } from "../storage/derived.ts";

export type { Contests };

const RECENT = 15;

export function pointsOf({ tally }: Result): readonly number[] {
  return "points" in tally ? tally.points : [];
}

/** How a finished game went for one seat. */
export function verdictFor(result: Result, seat = PLAYER_SEAT): Verdict {
  const winners = winnersOf(pointsOf(result));
  if (!winners.includes(seat)) return "lost";
  return winners.length > 1 ? "tied" : "won";
}

/** Beating a level suggests the next. */
export function levelAfter(level: number, result: Result): number {
  return result.finished && verdictFor(result) === "won" ? Math.min(MAX_LEVEL, level + 1) : level;
}

/** `soloPace` is the seconds that the player takes over a set of Classic, if that is known. */
export function contestsOf(results: readonly Result[], soloPace: number | undefined): Contests {
  const newestFirst = results.toSorted((a, b) => b.endedAt - a.endedAt);
  const duels = newestFirst.flatMap((result) =>
    result.finished && "level" in result.options ? { result, level: result.options.level } : [],
  );
  const [last] = duels;
  const count = (level: number, verdict: Verdict): number =>
    duels.filter((duel) => duel.level === level && verdictFor(duel.result) === verdict).length;
  return {
    levels: range(1, MAX_LEVEL + 1).map((level) => ({
      won: count(level, "won"),
      lost: count(level, "lost"),
      tied: count(level, "tied"),
    })),
    suggested: last ? levelAfter(last.level, last.result) : levelFor(soloPace),
    recent: newestFirst.slice(0, RECENT),
  };
}

/** The quickest level that is no quicker than the player, so that a first game can be won. */
function levelFor(pace: number | undefined): number {
  if (pace === undefined) return FIRST_LEVEL;
  return Math.max(1, LEVEL_SECONDS.filter((seconds) => seconds >= pace).length);
}

/** For each seat of a game, that player's wins in all finished games among the same people. */
export function runningTally(result: Result, stored: readonly Result[]): number[] {
  const people = peopleOf(result);
  const company = (game: Result): string => JSON.stringify(peopleOf(game).toSorted());
  const winners = [result, ...stored.filter(({ id }) => id !== result.id)]
    .filter((game) => game.finished && company(game) === company(result))
    .flatMap((game) => winnersOf(pointsOf(game)).map((seat) => peopleOf(game)[seat]));
  return people.map((person) => winners.filter((winner) => winner === person).length);
}

/** People are known by name wherever they sit, and by their seat if the name doesn't tell. */
function peopleOf({ options }: Result): (string | number)[] {
  const names = "players" in options ? options.players.map(({ name }) => name.toLowerCase()) : [];
  return names.map((name, seat) =>
    name && names.indexOf(name) === names.lastIndexOf(name) ? name : seat,
  );
}
