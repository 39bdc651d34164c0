import type { JSX } from "preact";
import type { Board } from "../../play/stats/digest.ts";
import { Bars } from "../controls/bars.tsx";
import { Panel } from "../controls/page.tsx";
import { Reading } from "../controls/reading.tsx";
import { score } from "../words/result.ts";
import { figure, stats as words } from "../words/stats.ts";

/** Up to this many bars each have room for their figure. */
const LABELLED_BARS = 6;
/** The characters that fit under a chart on the narrowest screen. */
const LABEL_ROOM = 30;

export function BoardPanels({ board }: { board: Board }): JSX.Element {
  const { options, best, median, overPar, trend, spread } = board;
  const tallest = trend.lastIndexOf(Math.max(...trend));
  const trendBars = trend.map((value, i) => ({
    value,
    marks: trend.length <= LABELLED_BARS || i === tallest ? figure(options, value) : undefined,
    emphasised: i === trend.length - 1,
  }));
  const labels = spread.counts.map((_, bin) => words.bin(board, bin));
  const isCrowded = labels.join("").length > LABEL_ROOM;
  const spreadBars = spread.counts.map((value, bin) => ({
    value,
    marks: value > 0 ? value : undefined,
    label: isCrowded && bin % 2 === 1 ? "" : labels[bin],
  }));

  return (
    <>
      <Panel>
        <div class="tallies">
          <Reading label={words.best}>{best ? score(best) : words.none}</Reading>
          <Reading label={words.median}>
            {median === undefined ? words.none : figure(options, median)}
          </Reading>
          {options.game === "rummy" && (
            <Reading label={words.overPar}>{overPar?.toFixed(1) ?? words.none}</Reading>
          )}
          <Reading label={words.finished}>{board.finished}</Reading>
          <Reading label={words.givenUp}>{board.givenUp}</Reading>
        </div>
        {board.assisted + board.repeats > 0 && <small class="muted">{words.apart(board)}</small>}
      </Panel>
      {trend.length > 1 && (
        <>
          <Panel title={words.trend}>
            <Bars
              bars={trendBars}
              top={words.trendTop(board)}
              description={words.trendText(board)}
            />
          </Panel>
          <Panel title={words.spread}>
            <Bars
              bars={spreadBars}
              top={words.spreadTop(board)}
              description={words.spreadText(board)}
            />
          </Panel>
        </>
      )}
    </>
  );
}
