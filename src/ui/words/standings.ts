import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Options } from "../../play/games/list.ts";
import { unitOf } from "../../play/games/results.ts";
import { type Scored, scoreOf } from "../../play/games/scores.ts";
import type { Standing } from "../../play/rooms/view.ts";
import { pickCount } from "./games.ts";
import { fullScore } from "./scores.ts";

/** How a racer stands: "Out in 4", "Round 4 · 1 alone", "2:31.40" or "7 sets · Unfinished". */
export function standingLine(options: Options, standing: Standing): string {
  if (standing.state === "finished") return finishLine({ options, ...standing });
  const progress = progressOf(options, standing);
  if (standing.state === "playing") return progress;
  return facts(standing.share > 0 && progress, t("result.headline", { verdict: "givenUp" }));
}

/** The score of a finished race. */
export function finishLine(game: Scored): string {
  return unitOf(game.options) === "rounds"
    ? t("standings.out", { n: scoreOf(game) })
    : fullScore(game);
}

function progressOf(options: Options, { progress, tally }: Standing): string {
  const { round, count } = progress;
  if (round === undefined) return pickCount(count, options);
  if ("tries" in tally && tally.tries) return t("foresight.try", { n: tally.tries });
  if (round === 0) return t("rummy.progress", { round });
  return facts(t("foresight.roundName", { n: round }), t("rummy.alone", { n: count }));
}

/** "2nd of 8". */
export function placeLine(place: number, racers: number): string {
  return t("placed.among", { place: t("contest.place", { n: place }), n: racers });
}
