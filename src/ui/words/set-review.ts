import { duration, facts, sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { kindsPassedOver, type Search } from "../../play/set/review.ts";
import { soughtName } from "./set-features.ts";

/** The pace of a game, which leaves out a last search that found nothing. */
export function overview(searches: readonly Search[], pick: string): string {
  const finds = searches.filter(({ taken }) => taken);
  const total = finds.reduce((sum, { time }) => sum + time, 0);
  const pace =
    finds.length > 0
      ? t("review.set.pace", { time: duration(total / finds.length) })
      : t("review.set.noFinds", { pick });
  const isGivenUp = searches.some(({ taken, ranOut }) => !taken && !ranOut);
  return isGivenUp ? sentences(t("review.givenUp"), pace) : pace;
}

/** "Found in 7.4 s · 1 miss". What did not happen is not mentioned. */
export function effort({ taken, ranOut, time, misses, swaps, hints }: Search): string {
  return facts(
    ranOut
      ? t("review.set.ranOut", { time: duration(time) })
      : t("review.set.time", { found: !!taken, time: duration(time) }),
    misses > 0 && t("unit.misses", { n: misses }),
    swaps > 0 && t("review.set.swapped", { n: swaps }),
    hints > 0 && t("review.set.hints", { n: hints }),
  );
}

/** The kind of pick that was most often there, but left for another. */
export function mostPassed(searches: readonly Search[], pick: string): string {
  const kinds = kindsPassedOver(searches).toSorted((a, b) => b.passed - a.passed);
  const [{ passed, differing } = { passed: 0, differing: 0 }] = kinds;
  return t("review.set.mostPassed", { passed, differing, pick });
}

/** What else was on the table. A Puzzle's sets stay there once they are found. */
export function whatElse({ view, taken, others, foundBefore }: Search): string {
  const n = others.length;
  if (!taken) return t("review.set.othersMissed", { n, pick: soughtName(view) });
  return t(foundBefore.length > 0 ? "review.set.othersLeft" : "review.set.othersThere", { n });
}
