import type { Deal } from "../rules/deal.ts";
import type { RummyMove } from "../rules/view.ts";
import { explainGap } from "./gap.ts";
import { badLuckIn } from "./luck.ts";
import { judgeRound } from "./mistakes.ts";
import type { Moment } from "./moment.ts";
import { solvePar } from "./par.ts";
import { type PlayedRound, roundsOf } from "./rounds.ts";

/** Many choices differ harmlessly from the coach's, so a review notes only the costliest few. */
const MOST_NOTES = 2;

/** The moments that mattered in a game that was finished or given up: in order, one a round. */
export function analyse(deal: Deal, moves: readonly RummyMove[]): Moment[] {
  const rounds = roundsOf(deal, moves);
  const last = rounds.at(-1);
  const wentOut = last && last.played.length === last.view.hand.length;
  const par = wentOut ? solvePar(deal.order, deal.dice) : undefined;
  // A game that made par lost no round, so none of its choices is faulted.
  const madePar = par?.rounds === rounds.length;

  const judged: Moment[] = [];
  const soundStretches: PlayedRound[][] = [[]];
  for (const round of rounds) {
    const moment = madePar ? undefined : judgeRound(round);
    if (moment) judged.push(moment);
    if (moment?.verdict === "mistake") soundStretches.push([]);
    else soundStretches.at(-1)?.push(round);
  }

  const isSound = judged.every(({ verdict }) => verdict !== "mistake");
  const byImportance = [
    ...judged.filter((moment) => moment.verdict === "mistake" || !("cost" in moment)),
    ...soundStretches.flatMap(badLuckIn),
    ...(par && isSound && !madePar ? explainGap(rounds, roundsOf(deal, par.moves)) : []),
    ...judged
      .filter((moment) => "cost" in moment)
      .filter(({ verdict }) => verdict === "note")
      .sort((a, b) => b.cost - a.cost)
      .slice(0, MOST_NOTES),
  ];
  return byImportance
    .filter(({ round }, i) => byImportance.findIndex((other) => other.round === round) === i)
    .sort((a, b) => a.round - b.round);
}
