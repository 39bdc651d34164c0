// What Home and Stats say of a player's progress.
import { facts } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { goalsOf, nextGoal } from "../../play/games/goals.ts";
import type { GameName, Options } from "../../play/games/list.ts";
import { fixedTargets } from "../../play/games/medals.ts";
import type { Best } from "../../play/games/overview.ts";
import { unitOf } from "../../play/games/results.ts";
import { type Gain, type Improvement, latelyImproved, usualOf } from "../../play/stats/progress.ts";
import { variantName } from "./names.ts";
import { goalLine, rankedAmount, rankedScore } from "./ranked.ts";

/** The best news there is of a mode, or else what there is to aim at. */
export function standingLine(options: Options, best: Best | undefined): string | undefined {
  const improvement = best && latelyImproved(best);
  if (improvement)
    return t("home.improved", { unit: unitOf(options), ...amountsOf(options, improvement) });
  const targets = fixedTargets(options);
  const goal = targets && nextGoal(goalsOf(options, targets), best?.medal);
  if (goal) return goalLine(options, goal);
  const usual = best && usualOf(options, best.recent);
  if (usual !== undefined) return t("home.usual", { usual: rankedAmount(options, usual) });
  return best && t("home.best", { score: rankedScore(best.result) });
}

/** The same for whichever of a game's modes is getting better, with its name. */
export function risingLine(game: GameName, bests: readonly Best[]): string | undefined {
  const best = bests.find((each) => each.result.options.game === game && latelyImproved(each));
  return best && facts(variantName(best.result.options), standingLine(best.result.options, best));
}

export function gainLine(gain: Gain): string {
  return "record" in gain
    ? t("recap.record", { score: rankedScore(gain.record) })
    : t("recap.usual", amountsOf(gain.options, gain));
}

function amountsOf(
  options: Options,
  { usual, before }: Improvement,
): Record<keyof Improvement, string> {
  return { usual: rankedAmount(options, usual), before: rankedAmount(options, before) };
}
