import type { Deal } from "../deal.ts";
import type { RummyMove } from "../view.ts";
import { badLuckIn } from "./luck.ts";
import { judgeRound } from "./mistakes.ts";
import type { Moment } from "./moment.ts";
import { type PlayedRound, roundsOf } from "./rounds.ts";

/** A long game can repeat one slip dozens of times, and the worst few teach as much. */
const MOST_SHOWN = { mistake: 5, luck: 3, note: 2 };

/** The moments that mattered in a game that was finished or given up: in order, one a round. */
export function analyse(deal: Deal, moves: readonly RummyMove[]): Moment[] {
  const judged: Moment[] = [];
  const soundStretches: PlayedRound[][] = [[]];
  for (const round of roundsOf(deal, moves)) {
    const moment = judgeRound(round);
    if (moment) judged.push(moment);
    if (moment?.verdict === "mistake") soundStretches.push([]);
    else soundStretches.at(-1)?.push(round);
  }

  const estimated = judged.filter((moment) => "cost" in moment).sort((a, b) => b.cost - a.cost);
  const byImportance = [
    ...judged.filter((moment) => !("cost" in moment)),
    ...firstFew(estimated, "mistake"),
    ...firstFew(soundStretches.flatMap(badLuckIn), "luck"),
    ...firstFew(estimated, "note"),
  ];
  return byImportance
    .filter(({ round }, i) => byImportance.findIndex((other) => other.round === round) === i)
    .sort((a, b) => a.round - b.round);
}

function firstFew(moments: readonly Moment[], verdict: Moment["verdict"]): Moment[] {
  return moments.filter((moment) => moment.verdict === verdict).slice(0, MOST_SHOWN[verdict]);
}
