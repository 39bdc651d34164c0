import type { JSX } from "preact";
import { clockTime, exactTime, list, sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { Unit } from "../../play/game/description.ts";
import { keepsRecords } from "../../play/games/ranking.ts";
import { unitOf } from "../../play/games/results.ts";
import { PUZZLES } from "../../play/learn/chapters.ts";
import type { Board } from "../../play/stats/digest.ts";
import { Bars } from "../kit/bars.tsx";
import { Disclosure } from "../kit/disclosure.tsx";
import { Fact } from "../kit/fact.tsx";
import { LineChart } from "../kit/line-chart.tsx";
import { Reading } from "../kit/reading.tsx";
import { gameName } from "../words/names.ts";
import { rankedScore } from "../words/ranked.ts";

/** The characters that fit under a chart on the narrowest screen. */
const LABEL_ROOM = 30;
const NONE = "–";

export function BoardPanel({ board, solved }: { board: Board; solved: number }): JSX.Element {
  const { options, best, usual, median, trend, finished, givenUp, assisted, repeats } = board;
  const unit = unitOf(options);
  const format = (value: number): string => figure(unit, value);
  const hasRecords = keepsRecords(options);
  // A game that waits for its par may be the best, and would move the usual.
  const unknown = board.isWaiting && "…";
  return (
    <section class="panel stack" aria-label={gameName(options)}>
      <div class="records">
        {hasRecords ? (
          <>
            <p class="record" data-unit={unit}>
              <span class="muted">{t("stats.best")}</span>{" "}
              <b translate={false}>{unknown || (best ? rankedScore(best) : NONE)}</b>
            </p>
            <Reading label={t("stats.usual")}>
              {unknown || (usual === undefined ? NONE : format(usual))}
            </Reading>
          </>
        ) : (
          <p class="record">
            <span class="muted">{t("stats.chapters")}</span>{" "}
            <b>{t("ladder.solved", { n: solved, all: PUZZLES.length })}</b>
          </p>
        )}
        <Reading label={t("stats.games", { n: finished })}>
          {t("stats.number", { n: finished })}
        </Reading>
      </div>
      {trend.length > 1 ? (
        <div class="trend">
          <LineChart
            values={trend}
            format={format}
            description={t("stats.trendText", { unit, scores: list(trend.map(format)) })}
          />
          <small class="muted">{t("stats.trend", { unit, n: trend.length })}</small>
        </div>
      ) : (
        hasRecords &&
        !unknown && <p class="no-trend muted">{t("stats.noTrend", { n: trend.length })}</p>
      )}
      {hasRecords && <Means unit={unit} means={board.means} />}
      <Disclosure title={t("stats.details")}>
        {trend.length > 1 && <Spread unit={unit} {...board.spread} />}
        <Fact name={t("stats.median")}>{median === undefined ? NONE : format(median)}</Fact>
        <Fact name={t("result.givenUp")}>{givenUp}</Fact>
        <Fact name={t("stats.assisted")}>{assisted}</Fact>
        <Fact name={t("stats.repeats")}>{repeats}</Fact>
        {assisted + repeats > 0 && <small class="muted">{t("stats.apart")}</small>}
      </Disclosure>
    </section>
  );
}

function Means({ unit, means }: Pick<Board, "means"> & { unit: Unit }): JSX.Element {
  const format = (n: number): string =>
    unit === "time" ? exactTime(Math.round(1000 * n)) : signed(unit, n, t("stats.exact", { n }));
  return (
    <div class="means">
      {means.map(({ length, best }) => (
        <Fact key={length} name={t("stats.bestMean", { n: length })}>
          {best === undefined ? NONE : format(best)}
        </Fact>
      ))}
      <small class="muted">{t("stats.meansCount")}</small>
    </div>
  );
}

function Spread({ unit, start, width, counts }: Board["spread"] & { unit: Unit }): JSX.Element {
  const bins = counts.map((games, bin) => {
    const from = start + bin * width;
    const isBare = unit === "time" || width === 1 || from >= 100;
    const label = isBare ? figure(unit, from) : t("stats.range", { from, to: from + width - 1 });
    return { games, label, text: t("stats.bin", { from: figure(unit, from), n: games }) };
  });
  const isCrowded = bins.map(({ label }) => label).join("").length > LABEL_ROOM;
  return (
    <Bars
      bars={bins.map(({ games, label }, bin) => ({
        value: games,
        marks: games || undefined,
        label: isCrowded && bin % 2 === 1 ? "" : label,
      }))}
      top={t("stats.spread", { unit })}
      description={sentences(...bins.map(({ text }) => text))}
    />
  );
}

/** Seconds, sets, tries or rounds over par as a bare figure. */
function figure(unit: Unit, n: number): string {
  return unit === "time" ? clockTime(1000 * n) : signed(unit, n, t("stats.number", { n }));
}

function signed(unit: Unit, n: number, text: string): string {
  return unit === "rounds" && n > 0 ? `+${text}` : text;
}
