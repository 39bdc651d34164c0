import "./bars.css";
import type { ComponentChildren, JSX } from "preact";

export interface Bar {
  value: number;
  /** Under the bar. */
  label?: string;
  /** Over the bar. */
  marks?: ComponentChildren;
  emphasised?: boolean;
}

interface BarsProps {
  bars: readonly Bar[];
  /** What the chart shows, in words. Without it the chart is only a decoration. */
  description?: string;
  /** The value of the tallest bar, in words. */
  top?: string;
}

/** A bar chart that takes the size it is given. */
export function Bars({ bars, description, top }: BarsProps): JSX.Element {
  const tallest = Math.max(...bars.map(({ value }) => value)) || 1;
  return (
    <div class="chart" role="img" aria-label={description} aria-hidden={!description}>
      {top && <span class="chart-top">{top}</span>}
      <div class="bars" dir="ltr">
        {bars.map(({ value, label, marks, emphasised }, i) => (
          <div key={i} data-emphasised={emphasised || undefined} data-label={label}>
            <i style={{ height: `${(100 * value) / tallest}%` }}>
              <span>{marks}</span>
            </i>
          </div>
        ))}
      </div>
    </div>
  );
}
