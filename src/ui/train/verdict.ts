import { t } from "../../locales/index.ts";

/** A round against the best before it. A first round had nothing to beat. */
export function verdictOn(
  correct: number,
  best: number | undefined,
): { isRecord: boolean; line: string } {
  if (best === undefined) return { isRecord: false, line: t("drill.first") };
  const isRecord = correct > best;
  const by = Math.abs(correct - best);
  return {
    isRecord,
    line: by === 0 ? t("result.level") : t(isRecord ? "drill.better" : "drill.worse", { by, best }),
  };
}
