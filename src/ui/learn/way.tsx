import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import { newId } from "../../play/game/fields.ts";
import { lessonOf, nextWay } from "../../play/learn/lessons.ts";
import type { Way } from "../../play/learn/way-names.ts";
import { Button } from "../kit/button.tsx";
import { useLibrary } from "../page/context.ts";
import { useCollection } from "../page/use-collection.ts";
import { type Effort, ExerciseScreen, leave } from "./exercise.tsx";

/** The lesson in one way to see sets, on new tables each time. */
export function WayLesson({ way }: { way: Way }): JSX.Element {
  const { practice } = useLibrary();
  const id = useMemo(() => newId(), []);
  const exercises = useMemo(() => lessonOf(way, id), []);
  const [step, setStep] = useState(0);
  const [spent, setSpent] = useState<Effort>({ elapsed: 0, errors: 0, hints: 0 });
  const next = nextWay(useCollection("practice") ?? practice.added.value);
  const exercise = itemAt(exercises, step);
  const isLast = step === exercises.length - 1;

  function note({ elapsed, errors, hints }: Effort): void {
    const total = {
      elapsed: spent.elapsed + elapsed,
      errors: spent.errors + errors,
      hints: spent.hints + hints,
    };
    setSpent(total);
    if (isLast) practice.add({ id, subject: way, endedAt: Date.now(), ...total });
  }

  const onward = isLast ? (
    <>
      <Button tone={next ? undefined : "primary"} onClick={leave}>
        {t("drill.done")}
      </Button>
      {next && (
        <Button tone="primary" onClick={() => replaceAddress(`#/learn/${next}`)}>
          {t("way.next")}
        </Button>
      )}
    </>
  ) : (
    <Button key="next" tone="primary" onClick={() => setStep(step + 1)}>
      {t("review.next")}
    </Button>
  );
  return (
    <ExerciseScreen
      key={step}
      {...{ exercise, step, onward }}
      steps={exercises.length}
      title={t(`way.${way}.name`)}
      rule={t(`way.${way}.how`)}
      ask={t("drill.only.ask")}
      verdict={isLast ? t("way.learned") : undefined}
      onFound={note}
    />
  );
}
