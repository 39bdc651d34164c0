import { clockTime, exactTime } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Unit } from "../../play/game/description.ts";
import { unitOf } from "../../play/games/results.ts";
import { isTiedByTime, type Scored, scoreOf } from "../../play/games/scores.ts";

/** So many seconds, sets or rounds, as a round figure such as a medal's target. */
export function amount(unit: Unit, n: number): string {
  return unit === "time" ? clockTime(1000 * n) : t(`unit.${unit}`, { n });
}

/** The figure that a game is ranked by. */
export function score(game: Scored): string {
  const unit = unitOf(game.options);
  return unit === "time" ? exactTime(game.elapsed) : amount(unit, scoreOf(game));
}

/** The score with its tie-breaker. */
export function fullScore(game: Scored): string {
  if (!isTiedByTime(game.options)) return score(game);
  return t("unit.inTime", { score: score(game), time: exactTime(game.elapsed) });
}
