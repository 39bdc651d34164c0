import type { DrillName, DrillResult } from "../../play/drills.ts";
import { count, list } from "./common.ts";
import { kindName } from "./stats.ts";

export const train = {
  title: "Train",
  intro: "One-minute drills for a faster eye in Set.",
  weighted: (kinds: readonly number[]): string =>
    kinds.length > 0
      ? `You will see more of your blind spots: sets that differ in ${kinds.map(kindName).join("; ")}.`
      : "They lean toward the kinds of set that you pass over in your games.",
  drills: {
    complete: { name: "Complete the pair", ask: "Which card completes this pair?" },
    only: { name: "Find the only set", ask: "Find the only set." },
  } satisfies Record<DrillName, { name: string; ask: string }>,
  pairLabel: "The pair",
  start: "Start",
  stop: "Stop",
  correct: "correct",
  left: "left",
  errors: (errors: number): string => (errors === 1 ? "error" : "errors"),
  right: (ask: string): string => `Right! ${ask}`,
  wrong: (reason: string): string => `Not a set: ${reason}`,
  pair: (names: readonly string[]): string => `The pair: ${list(names)}.`,
  score: (correct: number): string => `${correct} correct`,
  detail: ({ errors }: DrillResult): string => `in one minute, with ${count(errors, "error")}`,
  again: "Again",
  done: "Done",
  unsaved: "This round is not being saved: the browser’s storage is blocked or full.",
  noRounds: "No rounds yet.",
  progress: (rounds: number, best: number): string =>
    `Correct answers in your last ${rounds > 1 ? `${rounds} rounds` : "round"}; best ${best}`,
  progressText: (scores: readonly number[]): string =>
    `Correct answers, oldest first: ${scores.join(", ")}.`,
};
