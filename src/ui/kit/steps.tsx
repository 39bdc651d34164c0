import "./steps.css";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";

/** Progress as a row of dashes. */
export function Steps({
  done,
  rivals = 0,
  total,
  label,
}: {
  done: number;
  /** How many of those were a rival's. They fill the row from its far end. */
  rivals?: number;
  total: number;
  label: string;
}): JSX.Element {
  return (
    <div
      class="steps"
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      {range(0, total).map((step) => (
        <i
          key={step}
          data-done={step < done - rivals || undefined}
          data-rival={step >= total - rivals || undefined}
        />
      ))}
    </div>
  );
}
