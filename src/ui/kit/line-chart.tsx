import "./line-chart.css";
import type { JSX } from "preact";

/** Up to this many points each have room for their figure. */
const LABELLED_POINTS = 5;

interface LineChartProps {
  /** Two or more, oldest first. */
  values: readonly number[];
  format(value: number): string;
  /** What the chart shows, in words. */
  description: string;
}

/** A line with its highest and lowest points named, and its latest marked. */
export function LineChart({ values, format, description }: LineChartProps): JSX.Element {
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const points = values.map((value, i) => ({
    value,
    x: (100 * i) / (values.length - 1),
    y: high === low ? 50 : (100 * (high - value)) / (high - low),
    isNamed:
      values.length <= LABELLED_POINTS ||
      i === values.lastIndexOf(low) ||
      i === values.lastIndexOf(high),
  }));
  const line = points.map(({ x, y }) => `${x},${y}`).join(" ");
  return (
    <div class="chart line-chart" role="img" aria-label={description} dir="ltr">
      <div>
        <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
          <polygon points={`0,200 ${line} 100,200`} />
          <polyline points={line} />
        </svg>
        {points.map(
          ({ value, x, y, isNamed }, i) =>
            (isNamed || x === 100) && (
              <i key={i} style={{ "--x": `${x}%`, "--y": `${y}%` }} data-low={y > 50 || undefined}>
                {isNamed && <span>{format(value)}</span>}
              </i>
            ),
        )}
      </div>
    </div>
  );
}
