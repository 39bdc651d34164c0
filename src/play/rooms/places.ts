// Who is ahead in a room's game. The server's tally of wins and every screen go by this.
import { winnersOf } from "../../engine/index.ts";
import type { Options } from "../games/list.ts";
import { isEventOf, replay } from "../games/save.ts";
import { compareResults } from "../games/scores.ts";
import type { GameView, Standing } from "./view.ts";

export interface Place {
  seat: number;
  /** From 1. A tie shares a place, and leaves the next one empty. */
  place: number;
}

/** The game as someone with no seat in it would replay it. */
export function optionsOf({ choice, players }: Pick<GameView, "choice" | "players">): Options {
  if (choice.way === "race") return choice.options;
  const seated = players.map(({ name, wait, look }) => ({ name, wait, look }));
  return { game: "shared", mode: choice.mode, players: seated };
}

/** The seats, best first, during a game or after it. Only one table needs its log. */
export function placesOf(game: GameView, log: readonly unknown[]): Place[] {
  const { choice, standings } = game;
  if (choice.way === "table") return ranked(pointsOf(game, log), (a, b) => b - a);
  return ranked(standings, (a, b) => compareRacers(choice.options, a, b));
}

/** The seats in first place. There are none if nobody has got anywhere. */
export function winningSeats(game: GameView, log: readonly unknown[]): number[] {
  if (game.choice.way === "table") {
    const points = pointsOf(game, log);
    return points.some((each) => each > 0) ? winnersOf(points) : [];
  }
  const hasBegun = game.standings.some((each) => each.state === "finished" || progressOf(each) > 0);
  return hasBegun
    ? placesOf(game, log).flatMap(({ seat, place }) => (place === 1 ? seat : []))
    : [];
}

function ranked<Entry>(bySeat: readonly Entry[], compare: (a: Entry, b: Entry) => number): Place[] {
  return bySeat
    .map((entry, seat) => ({
      seat,
      place: 1 + bySeat.filter((other) => compare(other, entry) < 0).length,
    }))
    .toSorted((a, b) => a.place - b.place);
}

function pointsOf(game: GameView, events: readonly unknown[]): readonly number[] {
  const options = optionsOf(game);
  const log = events.filter((event) => isEventOf(options, event));
  const tally = replay({ options, seed: game.seed, log }).match.tally();
  return tally.game === "contest" ? tally.points : [];
}

/** Those who have finished go by the mode's own ranking, and the rest follow by their progress. */
function compareRacers(options: Options, a: Standing, b: Standing): number {
  const [aIsDone, bIsDone] = [a.state === "finished", b.state === "finished"];
  if (aIsDone && bIsDone) return compareResults({ ...a, options }, { ...b, options });
  const byRound = (a.progress.round ?? 0) - (b.progress.round ?? 0);
  return Number(bIsDone) - Number(aIsDone) || progressOf(b) - progressOf(a) || byRound;
}

/** In Twelve, swapping cards brings the finish nearer and gains nothing, so Set goes by its finds. */
function progressOf({ tally, share }: Standing): number {
  return tally.game === "set" ? tally.sets : share;
}
