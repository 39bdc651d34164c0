// What a room's Result says of a game: who came where, with what, and by how much it was won.
import { itemAt } from "../../engine/index.ts";
import { duration, exactDuration, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { quickestFind } from "../../play/contest/finds.ts";
import type { ContestKind } from "../../play/contest/match.ts";
import type { SessionState } from "../../play/game/session.ts";
import type { SoloOptions } from "../../play/games/list.ts";
import { unitOf } from "../../play/games/results.ts";
import { scoreOf, timeBetween } from "../../play/games/scores.ts";
import type { Standing } from "../../play/rooms/view.ts";
import { type Seating, winnersLine } from "../contest/winners.ts";
import { namesOf } from "../members/names.ts";
import { amount, score } from "../words/scores.ts";
import { standingLine } from "../words/standings.ts";

export interface Finisher {
  seat: number;
  place: number | undefined;
  name: string;
  look: number;
  isMe: boolean;
  /** The figure on the podium, and the whole of it for the list. */
  figure: string | undefined;
  line: string;
}

export interface Ending {
  headline: string;
  margin: string;
  /** Best first. Of equals, this device's player is first. */
  finishers: Finisher[];
}

export function tableEnding(
  seating: Seating,
  { game, view, result }: SessionState<ContestKind>,
): Ending {
  const pointsAt = (seat: number): number => view.seats[seat]?.points ?? 0;
  const finishers = finishersOf(seating, (seat) => {
    const [n, quickest] = [pointsAt(seat), quickestFind(game.log, seat)];
    const find = quickest !== undefined && t("contest.quickest", { time: duration(quickest) });
    return { figure: t("stats.number", { n }), line: facts(t("contest.points", { n }), find) };
  });
  const [first, second] = leadersOf(finishers).map(pointsAt);
  const lead =
    first !== undefined && second !== undefined && by(t("contest.points", { n: first - second }));
  const margin = facts(lead, !result?.finished && t("placed.endedEarly"));
  return { headline: winnersLine(seating), margin, finishers };
}

export function raceEnding(
  seating: Seating,
  options: SoloOptions,
  standings: readonly Standing[],
): Ending {
  const scoredAt = (seat: number): Standing & { options: SoloOptions } => ({
    ...itemAt(standings, seat),
    options,
  });
  const finishers = finishersOf(seating, (seat) => {
    const racer = scoredAt(seat);
    const figure = racer.state === "finished" ? score(racer) : undefined;
    return { figure, line: standingLine(options, racer) };
  });

  function margin(): string {
    if (!standings.some(({ state }) => state === "finished")) return t("placed.noneFinished");
    const [first, second] = leadersOf(finishers).map(scoredAt);
    if (!first || !second) return "";
    if (second.state !== "finished") return t("placed.onlyFinisher");
    const time = timeBetween(first, second);
    if (time !== undefined) return by(exactDuration(time));
    return by(amount(unitOf(options), Math.abs(scoreOf(first) - scoreOf(second))));
  }

  return { headline: winnersLine(seating), margin: margin(), finishers };
}

function finishersOf(
  { seat: mine, players, places }: Seating,
  scoreAt: (seat: number) => Pick<Finisher, "figure" | "line">,
): Finisher[] {
  const names = namesOf(players);
  return players
    .map(({ look }, seat) => ({
      ...{ seat, look, place: places?.[seat], name: itemAt(names, seat), isMe: seat === mine },
      ...scoreAt(seat),
    }))
    .sort((a, b) => (a.place ?? 0) - (b.place ?? 0) || Number(b.isMe) - Number(a.isMe));
}

/** The seats of the winner and the next best, if one player has won alone. */
function leadersOf([first, second]: readonly Finisher[]): number[] {
  return first && second?.place === 2 ? [first.seat, second.seat] : [];
}

function by(amount: string): string {
  return t("placed.lead", { amount });
}
