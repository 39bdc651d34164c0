import { duration, facts, sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Search } from "../../play/set/review.ts";

/** The pace of a game, which leaves out the search that was given up. */
export function overview(searches: readonly Search[]): string {
  const finds = searches.filter(({ taken }) => taken);
  const total = finds.reduce((sum, { time }) => sum + time, 0);
  const pace =
    finds.length > 0
      ? t("review.set.pace", { time: duration(total / finds.length) })
      : t("review.set.noFinds");
  return finds.length < searches.length ? sentences(t("review.givenUp"), pace) : pace;
}

/** "Found in 7.4 s · 1 miss". What did not happen is not mentioned. */
export function effort({ taken, time, misses, swaps, hints }: Search): string {
  return facts(
    t("review.set.time", { found: !!taken, time: duration(time) }),
    misses > 0 && t("unit.misses", { n: misses }),
    swaps > 0 && t("review.set.swapped", { n: swaps }),
    hints > 0 && t("review.set.hints", { n: hints }),
  );
}

/** What else was on the table. A Puzzle's sets stay there once they are found. */
export function whatElse({ taken, others, foundBefore }: Search): string {
  const n = others.length;
  if (!taken) return t("review.set.othersMissed", { n });
  return t(foundBefore.length > 0 ? "review.set.othersLeft" : "review.set.othersThere", { n });
}
