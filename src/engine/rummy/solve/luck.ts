import type { Card } from "../rules/card.ts";
import { bestMelds } from "./best-melds.ts";
import type { Moment } from "./moment.ts";
import { expectedRounds } from "./outlook.ts";
import { without } from "./piles.ts";
import { positionOf, shed } from "./position.ts";
import type { PlayedRound } from "./rounds.ts";

/** How many rounds after a choice still count as "the next cards". */
const SOON = 2;
/** A wait is bad luck once it is this many rounds, and this many times, longer than expected. */
const LONG_WAIT = { extraRounds: 3, factor: 1.5 };

/** The bad luck in a stretch of rounds that were played with no mistake. */
export function badLuckIn(stretch: readonly PlayedRound[]): Moment[] {
  const punished = stretch.flatMap(
    (round, i) => punishment(round, stretch.slice(i + 1, i + 1 + SOON)) ?? [],
  );
  return [...punished, ...longestWait(stretch)];
}

/** Whether the opposite choice on a 1 would soon have let the player go out. */
function punishment(
  { view, played: [discarded] }: PlayedRound,
  soon: readonly PlayedRound[],
): Moment | undefined {
  if (view.phase !== "discard") return undefined;
  const choice = discarded ? "discard" : "keep";
  const suspects = discarded ? [discarded] : bestMelds(view.hand).left;
  for (const { view: later } of soon) {
    if (later.phase !== "meld" || meldsWhole(later.hand)) continue;
    const card = suspects.find((suspect) =>
      meldsWhole(discarded ? [...later.hand, suspect] : without(later.hand, [suspect])),
    );
    if (!card) continue;
    const { round } = view;
    return {
      kind: "punished",
      round,
      verdict: "luck",
      cards: [card],
      choice,
      card,
      outIn: later.round,
    };
  }
  return undefined;
}

/** The round after which the game most outlasted what could be expected, if it did by much. */
function longestWait(stretch: readonly PlayedRound[]): Moment[] {
  const waits = stretch.map(({ view, played }, i) => ({
    view,
    expected: expectedRounds(shed(positionOf(view), played)),
    waited: stretch.length - 1 - i,
  }));
  return waits
    .filter(({ expected, waited }) => waited >= expected + LONG_WAIT.extraRounds)
    .filter(({ expected, waited }) => waited >= expected * LONG_WAIT.factor)
    .sort((a, b) => b.waited - b.expected - (a.waited - a.expected))
    .slice(0, 1)
    .map(({ view, expected, waited }) => ({
      kind: "long-wait",
      round: view.round,
      verdict: "luck",
      cards: bestMelds(view.hand).left,
      expected: Math.round(expected),
      waited,
    }));
}

function meldsWhole(hand: readonly Card[]): boolean {
  return bestMelds(hand).left.length === 0;
}
