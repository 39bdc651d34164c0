import "./set.css";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import type { SetCard, SetModeName } from "../../engine/index.ts";
import type { Result } from "../../play/results.ts";
import type { Save } from "../../play/save.ts";
import { type Find, findsOf } from "../../play/set-review.ts";
import { Button } from "../controls/button.tsx";
import { Cards } from "../controls/cards.tsx";
import { Reading } from "../controls/reading.tsx";
import { Table } from "../set/table.tsx";
import { clockTime } from "../words/common.ts";
import { modes } from "../words/modes.ts";
import { setReview as words } from "../words/set-review.ts";
import { ReviewFrame } from "./frame.tsx";
import { SetSummary } from "./set-summary.tsx";
import { SliderChart } from "./time-chart.tsx";

export function SetReview({
  mode,
  save,
  result,
}: {
  mode: SetModeName;
  save: Save;
  result: Result;
}): JSX.Element {
  const finds = useMemo(() => findsOf(mode, save), []);
  // Step 0 is the summary, and step n the nth find.
  const [step, setStep] = useState(0);
  const find = finds[step - 1];

  const header = (
    <>
      <Reading label={words.finds(!!find)}>
        {find ? `${step}/${finds.length}` : finds.length}
      </Reading>
      <Reading label={modes[mode].name}>{clockTime(result.elapsed)}</Reading>
    </>
  );

  return (
    <ReviewFrame
      header={header}
      caption={find ? words.find(find) : words.overall(result, finds)}
      step={step}
      steps={finds.length + 1}
      onStep={setStep}
      timeline={find && <SliderChart finds={finds} current={find} />}
      overview={{ label: words.summary, open: () => setStep(0) }}
    >
      {find ? (
        <FindTable key={step} find={find} />
      ) : (
        <SetSummary finds={finds} onShow={(slow) => setStep(finds.indexOf(slow) + 1)} />
      )}
    </ReviewFrame>
  );
}

/** The table as it stood, with the pick taken selected, and any other pick pointed out on a tap. */
function FindTable({ find: { view, taken, others } }: { find: Find }): JSX.Element {
  const [shown, setShown] = useState<readonly SetCard[]>();
  return (
    <div class="find">
      <Table
        cards={view.table}
        apart={view.apart}
        selection={taken.map((card) => card.getCardIndex())}
        pointed={shown}
        onTap={() => setShown(undefined)}
      />
      <div class="others" role="group" aria-label={words.others}>
        <span class="muted">{words.otherCount(others.length)}</span>
        {others.map((pick) => (
          <Button
            key={pick.join()}
            tone={pick === shown ? "paper" : undefined}
            onClick={() => setShown(pick === shown ? undefined : pick)}
          >
            <Cards cards={pick} />
          </Button>
        ))}
      </div>
    </div>
  );
}
