import { isScoredBySets } from "../../play/results.ts";
import type { Options } from "../../play/save.ts";
import { featuresOf, type Spot } from "../../play/stats/blind-spots.ts";
import type { Board, Entry } from "../../play/stats/digest.ts";
import { clockTime, count, list } from "./common.ts";
import { countsOf, seconds } from "./figures.ts";
import { featureName } from "./set.ts";

function isTimed(options: Options): boolean {
  return options.game === "set" && !isScoredBySets(options);
}

/** Rounds, sets or seconds as a bare figure. */
export function figure(options: Options, score: number): string {
  return isTimed(options) ? clockTime(1000 * score) : String(score);
}

function unit(options: Options): string {
  if (isTimed(options)) return "Time";
  return options.game === "set" ? "Sets" : "Rounds";
}

export function kindName(kind: number): string {
  const features = featuresOf(kind);
  return features.length === 4 ? "everything" : list(features.map(featureName));
}

export const stats = {
  title: "Statistics",
  loading: "Reading your games…",
  failed: "Your results can’t be read just now. Nothing has been lost.",
  studying: "Par and blind spots are still being worked out for some games.",
  empty:
    "No games yet. Finish one, and your best, your trend and your blind spots will gather here.",
  playSet: "Play Set",
  playRummy: "Play Dice Rummy",
  board: "Game",
  finished: "finished",
  givenUp: "given up",
  best: "best",
  median: "median",
  overPar: "rounds over par",
  none: "–",
  apart({ assisted, repeats }: Board): string {
    const games = countsOf([assisted, "assisted game"], [repeats, "repeated deal"]);
    return `Not in the records or the charts: ${games}.`;
  },

  trend: "Trend",
  trendTop: ({ options, trend }: Board): string =>
    `${unit(options)} in your last ${count(trend.length, "game")}; ${isScoredBySets(options) ? "higher" : "lower"} is better`,
  trendText: ({ options, trend }: Board): string =>
    `${unit(options)}, oldest first: ${trend.map((score) => figure(options, score)).join(", ")}.`,
  spread: "Spread",
  spreadTop: ({ options }: Board): string => `Games by ${unit(options).toLowerCase()}`,
  bin({ options, spread: { start, width } }: Board, bin: number): string {
    const from = start + bin * width;
    return isTimed(options) || width === 1 || from >= 100
      ? figure(options, from)
      : `${from}–${from + width - 1}`;
  },
  spreadText: ({ options, spread: { start, width, counts } }: Board): string =>
    counts
      .map((games, bin) => `From ${figure(options, start + bin * width)}: ${count(games, "game")}.`)
      .join(" "),

  history: "History",
  more: "Show more",
  /** Making a format is far slower than using it, so a list makes one for all its rows. */
  dates: (): Intl.DateTimeFormat => new Intl.DateTimeFormat("en-GB", { dateStyle: "medium" }),
  tags: ({ result, isRepeat }: Entry): string =>
    [
      result.par && `par ${result.par}`,
      result.day && "daily",
      result.assisted && "assisted",
      isRepeat && "repeat",
    ]
      .filter(Boolean)
      .join(" · "),
};

export const spots = {
  title: "Blind spots in Set",
  tooFew:
    "There is not enough to go on yet. It takes about ten games of Classic before a blind spot can be told from chance.",
  none: "No blind spot shows: you take each kind of set about as often as it is there to take.",
  blind: ({ kind, taken, expected }: Spot): string =>
    `You overlook sets that differ in ${kindName(kind)}: you took ${taken}, where an even eye would have taken about ${Math.round(expected)}.`,
  train: "Train them",
  table: "Every kind of set",
  columns: ["Differing in", "Taken", "There", "Time"],
  time: ({ time, taken }: Spot): string => (taken > 0 ? seconds(time / taken) : "–"),
};
