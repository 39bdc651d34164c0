import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { itemAt, unseededRandom } from "../../engine/index.ts";
import { duration } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { replaceAddress } from "../../platform/history.ts";
import { newId } from "../../play/game/fields.ts";
import { disguise, type WarmUpTable } from "../../play/learn/warm-up.ts";
import type { Cards } from "../../play/learn/ways.ts";
import { Button } from "../kit/button.tsx";
import { useLibrary } from "../page/context.ts";
import { type Effort, ExerciseScreen } from "./exercise.tsx";
import { useWarmUp } from "./use-warm-up.ts";
import { type Try, timesOf, WarmUpResult } from "./warm-up-result.tsx";

export function WarmUpScreen(): JSX.Element {
  // Each try changes what is due, so the tables are asked for once.
  const [tables, setTables] = useState<readonly WarmUpTable[]>();
  return tables ? <Tables tables={tables} /> : <Choosing onChosen={setTables} />;
}

function Choosing({ onChosen }: { onChosen(tables: WarmUpTable[]): void }): null {
  const tables = useWarmUp()?.tables;
  useLayoutEffect(() => {
    if (tables?.length === 0) replaceAddress("#/learn");
    else if (tables) onChosen(tables);
  }, [tables]);
  return null;
}

function Tables({ tables }: { tables: readonly WarmUpTable[] }): JSX.Element {
  const { practice } = useLibrary();
  const [step, setStep] = useState(0);
  const [tries, setTries] = useState<readonly Try[]>([]);
  const shown = Math.min(step, tables.length - 1);
  const table = itemAt(tables, shown);
  const exercise = useMemo(() => disguise(table, unseededRandom), [table]);
  const { subject, target, time } = table;
  const latest = tries[shown];

  function note(effort: Effort, set: Cards): void {
    const record = { id: newId(), subject, target, endedAt: Date.now(), ...effort };
    practice.add(record);
    setTries([...tries, { record, set, was: time }]);
  }

  return (
    <ExerciseScreen
      key={shown}
      exercise={exercise}
      step={shown}
      steps={tables.length}
      title={t("warmUp.title")}
      ask={t("warmUp.ask", { time: duration(target, 0) })}
      verdict={latest && timesOf(latest)}
      onward={
        <Button key="next" tone="primary" onClick={() => setStep(step + 1)}>
          {t("review.next")}
        </Button>
      }
      dialogs={step > shown && <WarmUpResult tries={tries} />}
      onFound={note}
    />
  );
}
