import "./rummy.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { itemAt, type Moment } from "../../engine/index.ts";
import { sentences } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import { asDecided } from "../../play/rummy/foresight.ts";
import type { RummySession } from "../../play/rummy/match.ts";
import { movesOf, positionsOf, worstFirst } from "../../play/rummy/review.ts";
import { DieFace } from "../cards/die.tsx";
import { Button } from "../kit/button.tsx";
import { useAsync } from "../kit/use-async.ts";
import { Hand } from "../rummy/hand.tsx";
import { describeStep, findings, noMoments } from "../words/rummy-review.ts";
import { ReviewFrame } from "./frame.tsx";
import { MomentCaption, MomentsDialog } from "./moments.tsx";

const NO_SELECTION = signal([]);

export function RummyReview({ session }: { session: RummySession }): JSX.Element {
  const { game, view, result } = session.state.value;
  const [{ options }, { seed }] = [view, game];
  const [{ line, step }, go] = useState<{ line: "played" | "par"; step: number }>({
    line: "played",
    step: 0,
  });
  const [listing, setListing] = useState(false);

  const moves = useMemo(() => movesOf(options, game), []);
  const par = useAsync(() => inWorker((jobs) => jobs.par(options, seed, moves)), []);
  const analysis = useAsync(() => inWorker((jobs) => jobs.analyse(options, seed, moves)), []);
  const { value: foreseen } = useAsync(
    () => (options.mode === "foresight" ? inWorker((jobs) => jobs.foresight(seed)) : undefined),
    [],
  );
  const played = useMemo(() => positionsOf(options, seed, moves), []);
  const parSteps = useMemo(() => positionsOf(options, seed, par.value?.moves ?? []), [par.value]);

  const otherLine = line === "played" ? "par" : "played";
  const steps = line === "played" ? played : parSteps;
  const current = itemAt(steps, step);
  const stepOf = ({ round, kind }: Moment): number =>
    played.findIndex(
      ({ view }) => view.round === round && (kind.endsWith("-take") || view.phase !== "take"),
    );
  const moments = analysis.value ?? [];
  const marked = new Map(line === "played" ? moments.map((each) => [stepOf(each), each]) : []);
  const here = marked.get(step);
  const noAnalysis = t(analysis.error ? "review.rummy.failed" : "review.rummy.working");

  function caption(): JSX.Element | string {
    if (step === 0) return line === "par" ? parOpening() : playedOpening();
    if (here) return <MomentCaption moment={here} />;
    return describeStep(current);
  }

  function parOpening(): string {
    return par.value
      ? t("review.rummy.parLine", { n: par.value.rounds })
      : t("review.rummy.parPending", { failed: !!par.error });
  }

  function playedOpening(): string {
    const score = t("review.rummy.score", {
      finished: !!result?.finished,
      n: view.round,
      par: par.value?.rounds ?? 0,
    });
    return sentences(score, analysis.value ? findings(options, moments) : noAnalysis);
  }

  function show(moment: Moment): void {
    go({ line: "played", step: stepOf(moment) });
    setListing(false);
  }

  return (
    <ReviewFrame
      {...{ session, step }}
      stops={steps.map(({ view: { round, hand } }, i) => ({
        name: t("review.rummy.round", { n: round }),
        size: hand.length,
        mark: marked.get(i)?.verdict,
      }))}
      onStep={(step) => go({ line, step })}
      picture={<DieFace key={current.view.round} value={current.view.die} />}
      subtitle={t("review.rummy.line", { line })}
      corner={
        <Button onClick={() => go({ line: otherLine, step: 0 })}>
          {t("review.rummy.line", { line: otherLine })}
        </Button>
      }
      caption={caption()}
      overview={{ label: t("review.rummy.moments"), open: () => setListing(true) }}
    >
      <Hand
        view={current.view}
        selection={NO_SELECTION}
        pointed={here?.cards ?? current.shed}
        coming={foreseen && asDecided(foreseen, current.view)}
      />
      {listing && (
        <MomentsDialog
          moments={worstFirst(moments, view.round)}
          placeholder={analysis.value ? noMoments(options) : noAnalysis}
          onShow={show}
          onClose={() => setListing(false)}
        />
      )}
    </ReviewFrame>
  );
}
