import { itemAt } from "../../engine/index.ts";
import { facts, series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Options } from "../../play/games/list.ts";
import type { GameView } from "../../play/rooms/view.ts";
import { namesOf } from "../members/names.ts";
import { fullScore } from "../words/scores.ts";
import { placeLine } from "../words/standings.ts";
import { racersOf } from "./racers.ts";

/** Something is said at most this often. */
export const TURN_MS = 4000;
/** A change of place alone must wait so many turns after the last words. */
const QUIET_TURNS = 5;
/** More finishers at once are counted, and not named. */
const MOST_NAMED = 2;

/** Gives the words for each turn in a race: who has finished since the last, and the listener's place. */
export function commentator(
  options: Options,
  listener: number | undefined,
  start: GameView,
): (view: GameView) => string {
  let [before, quietTurns] = [start, QUIET_TURNS];
  let toldPlace: number | undefined;

  return (view) => {
    const [racers, names] = [racersOf(view), namesOf(view.players)];
    const finishers = racers.filter(
      ({ seat, standing }) =>
        seat !== listener &&
        standing.state === "finished" &&
        before.standings[seat]?.state !== "finished",
    );
    const place = racers.find(({ seat }) => seat === listener)?.place;
    before = view;
    const isPlaceDue = ++quietTurns >= QUIET_TURNS && place !== toldPlace;
    if (view.isOver || (finishers.length === 0 && !isPlaceDue)) return "";
    [quietTurns, toldPlace] = [0, place];

    const lines = finishers.slice(0, MOST_NAMED).map(({ seat, standing }) => {
      const score = fullScore({ options, ...standing });
      return `${itemAt(names, seat)} ${t("race.finished", { score })}`;
    });
    const more = finishers.length - MOST_NAMED;
    if (more > 0) lines.push(t("rummy.more", { n: more }));
    return facts(series(lines), !!place && placeLine(place, racers.length));
  };
}
