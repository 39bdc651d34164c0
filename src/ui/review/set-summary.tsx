import type { JSX } from "preact";
import { type Find, kindsPassedOver } from "../../play/set-review.ts";
import { Bars } from "../controls/bars.tsx";
import { Cards } from "../controls/cards.tsx";
import { Panel } from "../controls/page.tsx";
import { setReview as words } from "../words/set-review.ts";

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
          <i class="verdict-mark" data-verdict="mistake" /> {words.miss} <i class="verdict-mark" />{" "}
          {words.hint}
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
        <table class="figures">
          <thead>
            <tr>
              {words.kindColumns.map((column) => (
                <th key={column}>{column}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {kinds.map(({ differing, taken, passed }) => (
              <tr key={differing}>
                <th scope="row">{words.differing(differing)}</th>
                <td>{taken}</td>
                <td>{passed}</td>
              </tr>
            ))}
          </tbody>
        </table>
      </Panel>
    </div>
  );
}

/** A bar for each find. With a current one, it is the small chart under the slider. */
export function TimeChart({
  finds,
  current,
}: {
  finds: readonly Find[];
  current?: Find;
}): JSX.Element {
  const slowest = Math.max(...finds.map(({ time }) => time));
  if (current) {
    // The summary is a step too, and has no bar.
    return (
      <Bars
        bars={[
          { value: 0 },
          ...finds.map((find) => ({ value: find.time, emphasised: find === current })),
        ]}
      />
    );
  }
  const bars = finds.map((find, i) => ({
    value: find.time,
    label: finds.length <= 10 || i === 0 || i % 5 === 4 ? String(i + 1) : undefined,
    emphasised: find.time === slowest,
    marks: (
      <>
        {find.hints > 0 && <i class="verdict-mark" />}
        {find.misses > 0 && <i class="verdict-mark" data-verdict="mistake" />}
      </>
    ),
  }));
  return <Bars bars={bars} top={words.longest(slowest)} description={words.chart(finds)} />;
}
