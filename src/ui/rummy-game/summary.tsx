import type { JSX } from "preact";
import { exactTime } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { nextPuzzle, puzzleOf } from "../../play/learn/chapters.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { Reading } from "../kit/reading.tsx";
import { useAsync } from "../kit/use-async.ts";
import { useSolved } from "../page/use-puzzles.ts";
import { ResultScreen } from "../result/result.tsx";
import { nextPuzzleLabel, puzzleCaption } from "../words/chapters.ts";

/** Rummy's part of the Result: par, and the puzzle that comes next. */
export function RummyResult({ session }: { session: RummySession }): JSX.Element {
  const { game, view } = session.state.value;
  const { options, melds } = view;
  const par = useAsync(() => inWorker((jobs) => jobs.parRounds(options, game.seed)), []);
  const solved = useSolved();
  const puzzle = puzzleOf(game);
  const next = puzzle && nextPuzzle(solved ?? new Map(), puzzle.seed);
  return (
    <ResultScreen
      session={session}
      caption={puzzle && puzzleCaption(puzzle)}
      par={par}
      next={next && { label: nextPuzzleLabel(next, puzzle), seed: next.seed }}
    >
      <div class="tallies">
        <Reading label={t("result.melds", { n: melds.length })}>{melds.length}</Reading>
        <Reading label={t("result.time")}>{exactTime(session.elapsed())}</Reading>
      </div>
    </ResultScreen>
  );
}
