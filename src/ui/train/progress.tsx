import "./progress.css";
import type { JSX } from "preact";
import { list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { Bars } from "../kit/bars.tsx";

export function bestOf(scores: readonly number[]): number | undefined {
  return scores.length > 0 ? scores.reduce((most, score) => Math.max(most, score)) : undefined;
}

/** The latest rounds, with the best of all in gold. */
export function Progress({
  scores,
  length,
}: {
  scores: readonly number[];
  length: number;
}): JSX.Element {
  const [best, latest] = [bestOf(scores), scores.slice(-length)];
  return (
    <div class="drill-progress">
      <Bars
        bars={latest.map((value) => ({ value, marks: value, emphasised: value === best }))}
        description={t("train.progress", { scores: list(latest.map(String)) })}
      />
    </div>
  );
}
