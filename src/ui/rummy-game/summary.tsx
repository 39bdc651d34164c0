import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { FORESIGHT_LADDER } from "../../engine/index.ts";
import { exactTime, series } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { unitOf } from "../../play/games/results.ts";
import type { AnyGame } from "../../play/games/save.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { movesOf, positionsOf } from "../../play/rummy/review.ts";
import { Bars } from "../kit/bars.tsx";
import { Reading } from "../kit/reading.tsx";
import { useAsync } from "../kit/use-async.ts";
import { ResultScreen } from "../result/result.tsx";
import { Story } from "../result/story.tsx";

export function RummyResult({ session }: { session: RummySession }): JSX.Element {
  return (
    <ResultScreen session={session} next={nextPuzzle(session.state.value.game)}>
      <RummySummary session={session} />
    </ResultScreen>
  );
}

/** Rummy's part of the Result: par, and how the hand grew. */
function RummySummary({ session }: { session: RummySession }): JSX.Element {
  const { game, view, result } = session.state.value;
  const { options } = view;
  const { value: par, error } = useAsync(
    () => inWorker((jobs) => jobs.parRounds(options, game.seed)),
    [],
  );
  const sizes = useMemo(
    () =>
      positionsOf(options, game.seed, movesOf(options, game))
        .filter(({ type, view }) => (type === "roll" || type === "take") && view.phase !== "take")
        .map((position) => position.view.hand.length),
    [],
  );
  const pending = t(error ? "result.parFailed" : "result.parPending");
  const bars = sizes.map((value, i) => ({
    value,
    marks: sizes.length <= 14 ? value : undefined,
    emphasised: i + 1 === par,
  }));
  return (
    <>
      <div class="tallies" aria-live="polite">
        <Reading label={t("result.parMeans")}>
          {par ? t("result.par", { n: par }) : pending}
        </Reading>
        {options.mode === "foresight" && result?.finished ? (
          <Reading label={t("result.wentOut")}>{t("unit.rounds", { n: view.round })}</Reading>
        ) : (
          <Reading label={t("result.melds", { n: view.melds.length })}>{view.melds.length}</Reading>
        )}
        <Reading label={t("result.time")}>{exactTime(session.elapsed())}</Reading>
      </div>
      <Story id={game.id} title={t("result.hand")}>
        {sizes.length > 1 && (
          <Bars
            bars={bars}
            description={t("result.handText", { sizes: series(sizes.map(String)) })}
          />
        )}
        {par && (
          <p class="slowest">
            {t("result.parStory", {
              n: par,
              made: !!result?.finished && par === view.round,
            })}
          </p>
        )}
      </Story>
    </>
  );
}

/** After a puzzle of the ladder comes the next. */
function nextPuzzle({ options, seed }: AnyGame): { label: string; seed: string } | undefined {
  const rung = unitOf(options) === "tries" ? FORESIGHT_LADDER.indexOf(seed) + 1 : 0;
  const next = rung > 0 && FORESIGHT_LADDER[rung];
  return next ? { label: t("ladder.next", { n: rung + 1 }), seed: next } : undefined;
}
