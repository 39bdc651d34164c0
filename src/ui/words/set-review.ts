import { differences, type SetCard } from "../../engine/index.ts";
import type { Result } from "../../play/results.ts";
import type { Find, kindsPassedOver } from "../../play/set-review.ts";
import { count, list } from "./common.ts";
import { countsOf, seconds } from "./figures.ts";
import { featureName } from "./set.ts";

function effort({ time, misses, hints }: Find): string {
  const aids = countsOf([misses, "miss", "misses"], [hints, "hint"]);
  return aids ? `${seconds(time)}, with ${aids}` : seconds(time);
}

export const setReview = {
  summary: "Summary",
  finds: (isOne: boolean): string => (isOne ? "find" : "finds"),
  noFinds: "This game ended before any set was found.",
  overall({ finished }: Result, finds: readonly Find[]): string {
    if (finds.length === 0) return finished ? "" : "Given up.";
    // Not the game's time, which runs on after the last find until the player gives up.
    const average = finds.reduce((sum, { time }) => sum + time, 0) / finds.length;
    const pace = `You took ${seconds(average)} a find on average. Step through to see each table.`;
    return finished ? pace : `Given up. ${pace}`;
  },
  find: (find: Find): string => `Found in ${effort(find)}. ${setReview.kind(find.taken)}`,
  kind: (pick: readonly SetCard[]): string =>
    `The cards differ in ${list(differences(pick).map(featureName))}.`,
  others: "Also there",
  /** Ultra has a score of them, and only the first few are in view. */
  otherCount: (others: number): string =>
    others > 0 ? count(others, "other") : "It was the only one there.",

  chartTitle: "Time for each find",
  chart: (finds: readonly Find[]): string =>
    finds.map((find, i) => `Find ${i + 1}: ${effort(find)}.`).join(" "),
  longest: (time: number): string => `Longest: ${seconds(time)}`,
  miss: "after a miss",
  hint: "with a hint",
  slowest: "Slowest finds",
  slow: (number: number, time: number): string => `Find ${number} · ${seconds(time)}`,

  kindsTitle: "Kinds of set",
  kindColumns: ["Differing in", "Taken", "Passed over"],
  differing: (features: number): string => count(features, "feature"),
  mostPassed(kinds: ReturnType<typeof kindsPassedOver>): string {
    const [most] = kinds.toSorted((a, b) => b.passed - a.passed);
    if (!most?.passed) return "You never passed over one kind of set for another.";
    return `Most often you passed over sets that differ in ${count(most.differing, "feature")}: ${count(most.passed, "time")}.`;
  },
};
