// How good a game was, and what to try next.
import { exactDuration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { MEDALS, type Medal, type Targets } from "../../play/games/medals.ts";
import {
  compareResults,
  type Result,
  scoreOf,
  timeBetween,
  unitOf,
} from "../../play/games/results.ts";
import type { Standing } from "../../play/stats/standing.ts";
import { amount, fullScore } from "../words/scores.ts";

export function headline(
  result: Result,
  standing: Standing | undefined,
  medal: Medal | undefined,
): string {
  const reasons = {
    givenUp: !result.finished,
    assisted: result.assisted,
    repeat: standing?.isRepeat,
    record: standing?.isRecord,
  };
  const [reason] = Object.entries(reasons).find(([, holds]) => holds) ?? [];
  return t("result.headline", { verdict: reason ?? medal ?? "finished" });
}

export function againstBest(
  result: Result,
  { previousBest: best, best: counted }: Standing,
): string | undefined {
  if (!best) return counted && t("result.first");
  const order = compareResults(result, best);
  // A game that sets no record has not beaten one.
  if (!result.finished || (order < 0 && counted?.id !== result.id))
    return t("result.best", { best: fullScore(best) });
  if (order === 0) return t("result.level");
  const time = timeBetween(result, best);
  const unit = time ? "time" : unitOf(result.options);
  const by = time ? exactDuration(time) : amount(unit, Math.abs(scoreOf(result) - scoreOf(best)));
  return order < 0
    ? t("result.better", { unit, by })
    : t("result.worse", { by, best: fullScore(best) });
}

export function nextStep(
  result: Result,
  isRepeat: boolean,
  medal: Medal | undefined,
  targets: Targets,
): string {
  if (!result.finished) return t("result.nextGivenUp");
  if (result.assisted) return t("result.nextAssisted");
  if (isRepeat) return t("result.nextRepeat");
  // Where two medals take the same score, the better one is what there is to win.
  const [next] = MEDALS.slice(medal ? MEDALS.indexOf(medal) + 1 : 0);
  const best = next && MEDALS.findLast((each) => targets[each] === targets[next]);
  return best
    ? t("result.next", { medal: best, score: amount(unitOf(result.options), targets[best]) })
    : t("result.nextMode");
}
