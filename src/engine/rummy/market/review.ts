import { itemAt } from "../../basics/checks.ts";
import type { Card } from "../rules/card.ts";
import type { Deal } from "../rules/deal.ts";
import type { GameView, RummyMove } from "../rules/view.ts";
import { harmOfLaying } from "../solve/early-meld.ts";
import type { Moment } from "../solve/moment.ts";
import { without } from "../solve/piles.ts";
import { adviseInMarket, weighTake } from "./coach.ts";
import { findGap } from "./gap.ts";
import { roundsToGo, toComeIn } from "./outlook.ts";
import { replay, solveMarketPar } from "./par.ts";

/** The estimate is rough, so a choice within this many rounds of the coach's is no mistake. */
const TOLERANCE = 0.4;

/** A choice: the view that it was made from, and the view that it led to. */
type Choice = [before: GameView, after: GameView];

/** The mistakes in a game of Market, in order and one a round, or else where it lost par. */
export function analyseMarket(deal: Deal, moves: readonly RummyMove[]): Moment[] {
  const views = replay(deal, moves);
  const end = itemAt(views, moves.length);
  const isOver = end.phase === "over";
  const par = isOver ? solveMarketPar(deal).rounds : undefined;
  if (end.round === par) return [];

  const moments = views.flatMap((view, i) => {
    const next = views[i + 1];
    if (view.phase === "take") return (next && judgeTake([view, next])) ?? [];
    const previous = moves[i - 1]?.type;
    if (previous !== "roll" && previous !== "take") return [];
    const last = views.findLast(({ round }) => round === view.round) ?? view;
    return judgeShedding([view, last], last !== end || last.phase === "roll") ?? [];
  });

  // A choice that was followed by going out in the very next round lost nothing.
  const wasCostly = (moment: Moment): boolean =>
    "cost" in moment && moment.cost > TOLERANCE && !(isOver && moment.round + 1 >= end.round);
  const mistakes = [...moments.filter(isCertain), ...moments.filter(wasCostly)]
    .filter(({ round }, i, all) => all.findIndex((other) => other.round === round) === i)
    .sort((a, b) => a.round - b.round);
  const gap = par && mistakes.length === 0 && findGap(deal, moves, par);
  return gap ? [gap.moment] : mistakes;
}

/** A player of Foresight sees every card, so the only mistake is the choice that lost par. */
export function analyseForesight(deal: Deal, moves: readonly RummyMove[]): Moment[] {
  const gap = findGap(deal, moves, solveMarketPar(deal).rounds);
  return gap ? [{ ...gap.moment, verdict: "mistake" }] : [];
}

/** Whether the moment is a mistake by the rules alone, whatever the estimate says. */
function isCertain(moment: Moment): boolean {
  return moment.kind === "other-take" ? moment.missedOut : !("cost" in moment);
}

function judgeTake([view, { drawn }]: Choice): Moment | undefined {
  const { cards } = adviseInMarket(view);
  const best = weighTake(view, cards).rounds;
  const cost = weighTake(view, drawn).rounds - best;
  if (cost <= 0) return undefined;
  const { round } = view;
  return {
    kind: "other-take",
    round,
    verdict: "mistake",
    cards,
    played: [...drawn],
    missedOut: best === 0,
    cost,
  };
}

/** Judges a round's melds or discard. `isComplete` is false if the game was given up in it. */
function judgeShedding([view, after]: Choice, isComplete: boolean): Moment | undefined {
  if (after.phase === "over") return undefined;
  const advice = adviseInMarket(view);
  const played = without(view.hand, after.hand);
  const mistake = { round: view.round, verdict: "mistake", cards: advice.cards } as const;
  const costAgainst = (better: readonly Card[]): number =>
    roundsToGo(after.hand, toComeIn(view)) - roundsToGo(without(view.hand, better), toComeIn(view));
  switch (advice.kind) {
    case "go-out":
      return { ...mistake, kind: "missed-out", runs: advice.runs };
    case "discard-last":
      return { ...mistake, kind: "missed-last-discard", card: advice.card };
    case "last-chance": {
      const avoidable = after.hand.length - advice.left.length;
      if (!isComplete || avoidable === 0) return undefined;
      return { ...mistake, kind: "stranded", cards: [...after.hand], avoidable };
    }
    case "hold": {
      if (played.length === 0) return undefined;
      const harm = { cost: costAgainst([]), ...harmOfLaying(view, played) };
      return { ...mistake, kind: "early-meld", cards: played, ...harm };
    }
    case "discard":
    case "keep": {
      if (!isComplete) return undefined;
      const better = advice.kind === "discard" ? [advice.card] : [];
      const choices = { cards: [...played, ...better], played: played[0], advised: better[0] };
      return { ...mistake, kind: "other-discard", ...choices, cost: costAgainst(better) };
    }
    default:
      return undefined;
  }
}
