import type { Card } from "../rules/card.ts";
import { advise } from "./coach.ts";
import { harmOfLaying } from "./early-meld.ts";
import type { Moment } from "./moment.ts";
import { expectedRounds } from "./outlook.ts";
import { without } from "./piles.ts";
import { positionOf, shed } from "./position.ts";
import type { PlayedRound } from "./rounds.ts";

/** A choice within this many rounds of the coach's is about as good, and no mistake. */
const TOLERANCE = 0.25;

/** Judges a round's play against the coach's, from that round's view and nothing later. */
export function judgeRound(playedRound: PlayedRound): Moment | undefined {
  const { view, played } = playedRound;
  if (played.length === view.hand.length) return undefined;
  const advice = advise(view);
  const mistake = { round: view.round, verdict: "mistake", cards: advice.cards } as const;
  switch (advice.kind) {
    case "go-out":
      return { ...mistake, kind: "missed-out", runs: advice.runs };
    case "discard-last":
      return { ...mistake, kind: "missed-last-discard", card: advice.card };
    case "last-chance":
      return judgeLastChance(playedRound, advice.left.length);
    case "play-out":
      return judgeLastChance(playedRound, advice.rounds);
    case "hold":
      return judgeMelds(playedRound);
    case "lay-all-but-one": {
      // A note would say that the coach held the cards.
      const moment = judgeMelds(playedRound);
      return moment?.verdict === "mistake" ? moment : undefined;
    }
    case "discard":
      return judgeDiscard(playedRound, advice.card);
    case "keep":
      return judgeDiscard(playedRound, undefined);
    default:
      return undefined;
  }
}

function judgeLastChance(playedRound: PlayedRound, fewest: number): Moment | undefined {
  const { view, played, isComplete } = playedRound;
  if (!isComplete) return undefined;
  const cards = without(view.hand, played);
  const avoidable = cards.length - fewest;
  const verdict = avoidable > 0 ? "mistake" : "note";
  return { kind: "stranded", round: view.round, verdict, cards, avoidable };
}

function judgeMelds(playedRound: PlayedRound): Moment | undefined {
  const { view, played } = playedRound;
  const cost = played.length > 0 ? costAgainst(playedRound, []) : 0;
  if (cost <= 0) return undefined;
  const harm = { cost, ...harmOfLaying(view, played) };
  return {
    kind: "early-meld",
    round: view.round,
    verdict: verdictOn(cost),
    cards: played,
    ...harm,
  };
}

function judgeDiscard(playedRound: PlayedRound, advised: Card | undefined): Moment | undefined {
  const { view, played, isComplete } = playedRound;
  const better = advised ? [advised] : [];
  const agrees = advised ? advised.equals(played[0]) : played.length === 0;
  if (agrees || !isComplete) return undefined;
  const cards = [...played, ...better];
  const cost = Math.max(0, costAgainst(playedRound, better));
  const verdict = verdictOn(cost);
  return {
    kind: "other-discard",
    round: view.round,
    verdict,
    cards,
    played: played[0],
    advised,
    cost,
  };
}

/** The rounds that the play is expected to lose, compared with shedding other cards. */
function costAgainst({ view, played }: PlayedRound, better: readonly Card[]): number {
  const position = positionOf(view);
  return expectedRounds(shed(position, played)) - expectedRounds(shed(position, better));
}

function verdictOn(cost: number): Moment["verdict"] {
  return cost > TOLERANCE ? "mistake" : "note";
}
