import type { JSX } from "preact";
import { type Find, kindsPassedOver } from "../../play/set-review.ts";
import { Cards } from "../controls/cards.tsx";
import { FigureTable } from "../controls/figure-table.tsx";
import { Panel } from "../controls/page.tsx";
import { setReview as words } from "../words/set-review.ts";
import { Mark } from "./mark.tsx";
import { TimeChart } from "./time-chart.tsx";

const SLOWEST_SHOWN = 3;

export function SetSummary({
  finds,
  onShow,
}: {
  finds: readonly Find[];
  onShow(find: Find): void;
}): JSX.Element {
  if (finds.length === 0) return <Panel>{words.noFinds}</Panel>;
  const slowest = finds.toSorted((a, b) => b.time - a.time).slice(0, SLOWEST_SHOWN);
  const kinds = kindsPassedOver(finds);
  return (
    <div class="set-summary stack">
      <Panel title={words.chartTitle}>
        <TimeChart finds={finds} />
        <p class="legend muted" aria-hidden="true">
          <Mark verdict="mistake" /> {words.miss} <Mark /> {words.hint}
        </p>
      </Panel>
      <Panel title={words.slowest}>
        {slowest.map((find) => (
          <button
            key={finds.indexOf(find)}
            type="button"
            class="entry slow"
            onClick={() => onShow(find)}
          >
            <span>
              <b>{words.slow(finds.indexOf(find) + 1, find.time)}</b>
              {words.kind(find.taken)}
            </span>
            <Cards cards={find.taken} />
          </button>
        ))}
      </Panel>
      <Panel title={words.kindsTitle}>
        <p>{words.mostPassed(kinds)}</p>
        <FigureTable
          columns={words.kindColumns}
          rows={kinds.map(({ differing, taken, passed }) => [
            words.differing(differing),
            taken,
            passed,
          ])}
        />
      </Panel>
    </div>
  );
}
