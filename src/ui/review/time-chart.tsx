import type { JSX } from "preact";
import type { Find } from "../../play/set-review.ts";
import { Bars } from "../controls/bars.tsx";
import { setReview as words } from "../words/set-review.ts";
import { Mark } from "./mark.tsx";

interface ChartProps {
  finds: readonly Find[];
}

/** A bar for each find, marked with its misses and hints. */
export function TimeChart({ finds }: ChartProps): JSX.Element {
  const slowest = Math.max(...finds.map(({ time }) => time));
  const bars = finds.map((find, i) => ({
    value: find.time,
    label: finds.length <= 10 || i === 0 || i % 5 === 4 ? String(i + 1) : undefined,
    emphasised: find.time === slowest,
    marks: (
      <>
        {find.hints > 0 && <Mark />}
        {find.misses > 0 && <Mark verdict="mistake" />}
      </>
    ),
  }));
  return <Bars bars={bars} top={words.longest(slowest)} description={words.chart(finds)} />;
}

/** The same bars, small enough to lie under the slider. */
export function SliderChart({ finds, current }: ChartProps & { current: Find }): JSX.Element {
  const bars = finds.map((find) => ({ value: find.time, emphasised: find === current }));
  // The summary is a step too, and has no bar.
  return <Bars bars={[{ value: 0 }, ...bars]} />;
}
