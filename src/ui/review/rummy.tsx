import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { itemAt, type Moment } from "../../engine/index.ts";
import { ask } from "../../platform/worker/ask.ts";
import type { Result } from "../../play/results.ts";
import { movesOf, stepsOf } from "../../play/rummy-review.ts";
import type { Save } from "../../play/save.ts";
import { Button } from "../controls/button.tsx";
import { Reading } from "../controls/reading.tsx";
import { useAsync } from "../controls/use-async.ts";
import { DieFace } from "../rummy/die.tsx";
import { Hand } from "../rummy/hand.tsx";
import { par as parWords, rummyReview as words } from "../words/review.ts";
import { rummy } from "../words/rummy.ts";
import { ReviewFrame } from "./frame.tsx";
import { Mark } from "./mark.tsx";
import { MomentCaption, MomentsDialog } from "./moments.tsx";

export function RummyReview({
  ranks,
  save,
  result,
}: {
  ranks: number;
  save: Save;
  result: Result;
}): JSX.Element {
  const { seed } = save;
  const [{ line, step }, go] = useState<{ line: "played" | "par"; step: number }>({
    line: "played",
    step: 0,
  });
  const [listing, setListing] = useState(false);

  const moves = useMemo(() => movesOf(ranks, save), []);
  const par = useAsync(() => ask("par", ranks, seed), []);
  const analysis = useAsync(() => ask("analyse", ranks, seed, moves), []);
  const played = useMemo(() => stepsOf(ranks, seed, moves), []);
  const parSteps = useMemo(() => stepsOf(ranks, seed, par.value?.moves ?? []), [par.value]);

  const otherLine = line === "played" ? "par" : "played";
  const steps = line === "played" ? played : parSteps;
  const current = itemAt(steps, step);
  const stepOf = ({ round }: Moment): number =>
    played.findIndex(({ view }) => view.round === round);
  const moments = analysis.value ?? [];
  const marked = line === "played" ? moments : [];
  const here = marked.find((moment) => stepOf(moment) === step);
  const noAnalysis = analysis.error ? words.failed : words.working;

  function caption(): JSX.Element | string {
    if (step === 0) return line === "par" ? parOpening() : playedOpening();
    return here ? <MomentCaption moment={here} /> : words.step(current, line === "par");
  }

  function parOpening(): string {
    return par.value ? words.parLine(par.value.rounds) : parWords.pending(!!par.error);
  }

  function playedOpening(): string {
    if (!analysis.value) return noAnalysis;
    return words.summary(
      result.finished ? played.at(-1)?.view.round : undefined,
      par.value?.rounds,
      moments,
    );
  }

  function show(moment: Moment): void {
    go({ line: "played", step: stepOf(moment) });
    setListing(false);
  }

  const header = (
    <>
      <Reading label={rummy.round}>{current.view.round}</Reading>
      <DieFace key={current.view.round} value={current.view.die} />
      <Button onClick={() => go({ line: otherLine, step: 0 })}>{words.lines[otherLine]}</Button>
    </>
  );

  const timeline = (
    <span class="marks">
      {marked.map((moment) => (
        <Mark
          key={moment.round}
          verdict={moment.verdict}
          style={{ "--at": stepOf(moment) / (steps.length - 1) }}
        />
      ))}
    </span>
  );

  return (
    <ReviewFrame
      {...{ header, timeline, step }}
      steps={steps.length}
      onStep={(step) => go({ line, step })}
      caption={caption()}
      overview={{ label: words.moments, open: () => setListing(true) }}
    >
      <Hand view={current.view} selection={[]} pointed={here?.cards ?? current.shed} />
      {listing && (
        <MomentsDialog
          moments={moments}
          placeholder={analysis.value ? words.noMoments : noAnalysis}
          onShow={show}
          onClose={() => setListing(false)}
        />
      )}
    </ReviewFrame>
  );
}
