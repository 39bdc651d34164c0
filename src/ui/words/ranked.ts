// Scores as they compare between deals, so Rummy's in rounds over par.
import { t } from "../../locales/index.ts";
import type { Goal } from "../../play/games/goals.ts";
import type { Options } from "../../play/games/list.ts";
import { awaitsPar, goesByPar, type Ranked, rankedScoreOf } from "../../play/games/ranking.ts";
import { unitOf } from "../../play/games/results.ts";
import { amount, score } from "./scores.ts";

/** A round figure, such as a usual score. */
export function rankedAmount(options: Options, n: number): string {
  return goesByPar(options) ? t("unit.overPar", { n }) : amount(unitOf(options), n);
}

/** Until its par is known, a game of Rummy has only its rounds. */
export function rankedScore(game: Ranked): string {
  const isOverPar = goesByPar(game.options) && !awaitsPar(game);
  return isOverPar ? rankedAmount(game.options, rankedScoreOf(game)) : score(game);
}

export function goalLine(options: Options, { medal, score }: Goal): string {
  return t("result.next", { medal, score: amount(unitOf(options), score) });
}
