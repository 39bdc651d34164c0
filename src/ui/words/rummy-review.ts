import { itemAt, type Moment } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { RummyOptions } from "../../play/rummy/options.ts";
import type { RummyPosition } from "../../play/rummy/review.ts";
import { ofRuns } from "./coach.ts";
import { cardName, ofCards } from "./rummy.ts";

/** Each mode's review speaks only of what it looks for. */
export function findings({ mode }: RummyOptions, moments: readonly Moment[]): string {
  if (mode === "foresight") return t("review.rummy.lostPar", { round: moments[0]?.round ?? 0 });
  const count = (verdict: Moment["verdict"]): number =>
    moments.filter((moment) => moment.verdict === verdict).length;
  const mistakes = count("mistake");
  const gap = moments.find((moment) => "foresight" in moment);
  return sentences(
    mode
      ? t("review.rummy.mistakes", { mistakes })
      : t("review.rummy.found", { mistakes, luck: count("luck") }),
    gap && t("review.rummy.gap", { foresight: gap.foresight, round: gap.round }),
  );
}

/** What the list of moments says when it has none. */
export function noMoments(options: RummyOptions): string {
  return options.mode ? findings(options, []) : t("review.rummy.noMoments");
}

export function describeStep(position: RummyPosition): string {
  const { phase, round } = position.view;
  return sentences(describeMove(position), phase === "over" && t("review.rummy.out", { n: round }));
}

function describeMove({ view, type, shed, isRun }: RummyPosition): string {
  if (isRun) return t("review.rummy.run", ofRuns([shed]));
  if (type === "discard") return t("review.rummy.discarded", { card: cardName(itemAt(shed, 0)) });
  if (type === "meld") {
    const kinds = new Set(shed.map(({ rank }) => rank)).size;
    return t("review.rummy.kinds", { kinds, n: shed.length, rank: itemAt(shed, 0).rank });
  }
  if (type === "take") return t("review.rummy.took", ofCards(view.drawn));
  if (view.phase === "take")
    return t("review.rummy.offered", { die: view.die ?? 0, n: view.offer.length });
  return t("review.rummy.rolled", { die: view.die ?? 0, n: view.drawn.length });
}
