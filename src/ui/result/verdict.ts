// The one thing that a Result says, and what the next medal takes.
import { duration, exactDuration, facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { type Goal, nextGoal } from "../../play/games/goals.ts";
import { ALL_MEDALS, type Medal } from "../../play/games/medals.ts";
import { awaitsPar, goesByPar, keepsRecords, rankedScoreOf } from "../../play/games/ranking.ts";
import { type Result, unitOf } from "../../play/games/results.ts";
import { timeBetween } from "../../play/games/scores.ts";
import type { Comparison } from "../../play/stats/ledger.ts";
import { notableGain } from "../../play/stats/progress.ts";
import { pickCount } from "../words/games.ts";
import { goalLine, rankedAmount, rankedScore } from "../words/ranked.ts";
import { amount } from "../words/scores.ts";

export function headline(
  result: Result,
  standing: Comparison | undefined,
  medal: Medal | undefined,
): string {
  const reasons = {
    givenUp: !result.finished,
    guided: result.origin === "guided",
    assisted: result.assisted,
    repeat: standing?.isRepeat,
    record: standing?.isRecord,
  };
  const [reason] = Object.entries(reasons).find(([, holds]) => holds) ?? [];
  const name = medal && t(`medal.${medal}`);
  return facts((reason || !name) && t("result.headline", { verdict: reason ?? "finished" }), name);
}

/** Gold is cheered only until it has become the usual thing. */
export function isCelebrated(
  result: Result,
  standing: Comparison | undefined,
  medal: Medal | undefined,
): boolean {
  if (result.origin === "guided") return result.finished;
  if (!standing || !medal || ALL_MEDALS.indexOf(medal) < ALL_MEDALS.indexOf("gold"))
    return !!standing?.isRecord;
  const { usual, isRecord } = standing;
  return (
    isRecord || usual === undefined || notableGain(result.options, rankedScoreOf(result), usual) > 0
  );
}

/** A guided game has no clock on show, and no par to live up to. */
export function mainScore(result: Result): string {
  const { finished, origin, options, tally } = result;
  if (!finished) return t("result.givenUp");
  if (origin !== "guided") return rankedScore(result);
  return "sets" in tally
    ? pickCount(tally.sets, options)
    : rankedScore({ ...result, par: undefined });
}

/** The rounds and the par that Rummy's score comes from. */
export function parNote(result: Result, hasFailed: boolean): string {
  const { finished, tally, par } = result;
  const rounds = finished && "rounds" in tally && t("unit.rounds", { n: tally.rounds });
  const pending = t(hasFailed ? "result.parFailed" : "result.parPending");
  const isSaid = result.origin === "guided" || (hasFailed && awaitsPar(result));
  return facts(!isSaid && rounds, par ? t("result.par", { n: par }) : pending);
}

/** The line under the score. Until there is a usual to compare with, it explains par or names the `goal`. */
export function remark(
  result: Result,
  { beaten, usual, isRepeat, isFirst }: Comparison,
  goal: Goal | undefined,
): string | undefined {
  const { options, par } = result;
  const reason = whyNoMedal(result, isRepeat);
  if (reason || !keepsRecords(options) || awaitsPar(result)) return reason;
  if (beaten) return margin(result, beaten);
  const madePar = goesByPar(options) && rankedScoreOf(result) === 0;
  if (result.origin !== "guided" && !madePar) {
    if (usual !== undefined) return againstUsual(result, usual);
    // A daily game leads on to another, and not to beating this one.
    if (isFirst && !result.day) return t("result.first");
  }
  return par ? t("result.parStory", { n: par, made: madePar }) : goal && goalLine(options, goal);
}

export function nextStep(
  result: Result,
  isRepeat: boolean,
  medal: Medal | undefined,
  goals: readonly Goal[],
): string {
  const goal = nextGoal(goals, medal);
  return (
    whyNoMedal(result, isRepeat) ?? (goal ? goalLine(result.options, goal) : t("result.nextMode"))
  );
}

function whyNoMedal({ finished, assisted, origin }: Result, isRepeat: boolean): string | undefined {
  if (!finished) return t("result.nextGivenUp");
  // Help is what a guided game is for.
  if (origin === "guided") return undefined;
  if (assisted) return t("result.nextAssisted");
  return isRepeat ? t("result.nextRepeat") : undefined;
}

function margin(result: Result, beaten: Result): string {
  const time = timeBetween(result, beaten);
  const unit = time ? "time" : unitOf(result.options);
  const gain = Math.abs(rankedScoreOf(result) - rankedScoreOf(beaten));
  return t("result.better", { unit, by: time ? exactDuration(time) : amount(unit, gain) });
}

function againstUsual(result: Result, score: number): string {
  const { options } = result;
  const gain = notableGain(options, rankedScoreOf(result), score);
  const usual = rankedAmount(options, score);
  if (gain === 0) return t("result.usual", { verdict: "same", usual });
  if (unitOf(options) !== "time")
    return t("result.usual", { verdict: gain > 0 ? "better" : "worse", usual });
  return t("result.usualTime", { faster: gain > 0, by: duration(1000 * Math.abs(gain), 0), usual });
}
