import "./dashes.css";
import type { JSX } from "preact";
import { range } from "../../engine/index.ts";

/** Progress as a row of dashes. */
export function Dashes({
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
      class="dashes"
      role="progressbar"
      aria-label={label}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      {range(0, total).map((dash) => (
        <i
          key={dash}
          data-done={dash < done - rivals || undefined}
          data-rival={dash >= total - rivals || undefined}
        />
      ))}
    </div>
  );
}
