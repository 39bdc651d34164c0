import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { duration, exactTime } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import type { SetSession } from "../../play/set/match.ts";
import { searchesOf } from "../../play/set/review.ts";
import { Cards } from "../cards/cards.tsx";
import { Bars } from "../kit/bars.tsx";
import { Panel } from "../kit/panel.tsx";
import { Reading } from "../kit/reading.tsx";
import { ResultScreen } from "../result/result.tsx";
import { pickName } from "../words/set.ts";
import { howTheyDiffer } from "../words/set-features.ts";

export function SetResult({ session }: { session: SetSession }): JSX.Element {
  return (
    <ResultScreen session={session}>
      <SetSummary session={session} />
    </ResultScreen>
  );
}

/** Set's part of the Result: its figures, and where the time went. */
function SetSummary({ session }: { session: SetSession }): JSX.Element {
  const { game, view } = session.state.value;
  const { mode, found, misses } = view;
  const finds = useMemo(() => searchesOf(view.modeName, game).filter(({ taken }) => taken), []);
  const [slowest] = finds.toSorted((a, b) => b.time - a.time);
  const total = finds.reduce((sum, { time }) => sum + time, 0);
  const pick = pickName(mode);
  const penalty = session.penalty();
  const swaps = game.log.filter(({ type }) => type === "swap").length;
  return (
    <>
      <div class="tallies">
        {mode.score === "sets" ? (
          <Reading label={t("result.time")}>{exactTime(session.elapsed())}</Reading>
        ) : (
          <Reading label={t("set.sets", { n: found.length, pick })}>{found.length}</Reading>
        )}
        {mode.swaps ? (
          <Reading label={t("result.swaps", { n: swaps })}>{swaps}</Reading>
        ) : (
          <Reading
            label={
              penalty > 0
                ? t("strict.misses", { n: misses, time: duration(penalty, 0) })
                : t("result.misses", { n: misses })
            }
          >
            {misses}
          </Reading>
        )}
        {slowest && (
          <Reading label={t("result.perFind", { pick })}>{duration(total / finds.length)}</Reading>
        )}
      </div>
      {slowest?.taken && (
        <Panel title={t("result.timeWent")}>
          <Bars bars={finds.map((find) => ({ value: find.time, emphasised: find === slowest }))} />
          <p class="slowest">
            <Cards cards={slowest.taken} />
            <span>
              <span>{t("result.slowest", { time: duration(slowest.time) })}</span>{" "}
              <span>{howTheyDiffer(slowest.taken)}</span>
            </span>
          </p>
        </Panel>
      )}
    </>
  );
}
