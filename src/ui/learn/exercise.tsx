import "./exercise.css";
import { Lightbulb } from "@lucide/icons";
import { useComputed, useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { itemAt, thirdCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { goBackOr } from "../../platform/history.ts";
import { Clock } from "../../play/game/clock.ts";
import type { Exercise } from "../../play/learn/exercise.ts";
import type { Practice } from "../../play/learn/practice.ts";
import { type Cards, holds } from "../../play/learn/ways.ts";
import { Button } from "../kit/button.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { LastPick } from "../set/last-pick.tsx";
import { Table } from "../set/table.tsx";
import { TableLayout } from "../table/layout.tsx";
import { useAnswers } from "../train/use-answers.ts";
import { useRunning } from "../train/use-running.ts";
import { AidLine } from "./aid.tsx";

const NONE: Cards = [];

export type Effort = Pick<Practice, "elapsed" | "errors" | "hints">;

interface ExerciseProps {
  exercise: Exercise;
  title: string;
  /** From 0. */
  step: number;
  steps: number;
  /** Stays above the cards throughout. */
  rule?: string;
  /** Said while there is no aid, and once the set is found. */
  ask: string;
  verdict?: string;
  /** The actions once the set is found. */
  onward: ComponentChildren;
  dialogs?: ComponentChildren;
  onFound(effort: Effort, set: Cards): void;
}

export function leave(): void {
  goBackOr("#/learn");
}

/** One table of a lesson or a warm-up. A wrong pick is explained, and the table stays until a set is found. */
export function ExerciseScreen(props: ExerciseProps): JSX.Element {
  const { exercise, title, step, steps } = props;
  const { answers, selection, tap } = useAnswers();
  // Which aid is showing, how many picks came before it, and how many aids were asked for.
  const [{ n, since, hints }, setAid] = useState({ n: 0, since: 0, hints: 0 });
  const aid = itemAt(exercise.aids, n);
  const last = answers.length > since ? answers.at(-1) : undefined;
  const found = last?.fault ? undefined : last?.cards;
  const clock = useMemo(() => new Clock(), []);
  useRunning(clock, !found);

  const given = useSignal<Cards>([]);
  given.value = found ?? aid.pair ?? NONE;
  const chosen = useComputed(() => [
    ...given.value.map((card) => card.getCardIndex()),
    ...selection.value,
  ]);

  function onTap(card: number): void {
    const answer = found || aid.isUndealt ? undefined : tap(card, aid.pair ?? []);
    if (answer && !answer.fault)
      props.onFound({ elapsed: clock.elapsed(), errors: answers.length, hints }, answer.cards);
  }

  function advance(): void {
    selection.value = [];
    setAid({ n: n + 1, since: answers.length, hints: isStep ? hints : hints + 1 });
  }

  const third = aid.pair && thirdCard(...aid.pair);
  const isThere = !!third && holds(exercise.cards, third);
  const marked = third && aid.isAnswered ? [third] : aid.lead?.marked;
  const isStep = aid.isUndealt || (exercise.isShown && !isThere);
  const action = (
    <Button
      tone={isStep ? "primary" : undefined}
      icon={isStep ? undefined : Lightbulb}
      stepwise
      disabled={n === exercise.aids.length - 1}
      onClick={advance}
    >
      {t(isStep ? "review.next" : "table.hint")}
    </Button>
  );
  return (
    <TableLayout
      game="set"
      class="exercise"
      title={title}
      onBack={leave}
      readings={<b aria-hidden="true">{title}</b>}
      // As wide as Back, so that the title stands in the middle.
      corner={<span class="icon-button" />}
      above={
        <>
          <Dashes
            done={step + 1}
            total={steps}
            label={t("lesson.step", { n: step + 1, total: steps })}
          />
          {props.rule && <p>{props.rule}</p>}
        </>
      }
      status={
        // A new element for each change, so that the same words twice are announced twice.
        <div key={`${n} ${answers.length}`}>
          {last ? (
            <LastPick
              pick={{ ...last, praise: t("set.found") }}
              note={found ? props.verdict : undefined}
            />
          ) : (
            <AidLine {...{ aid, exercise }} ask={props.ask} isWayKnown={!!props.rule} />
          )}
        </div>
      }
      actions={found ? props.onward : action}
      dialogs={props.dialogs}
    >
      <Table
        cards={exercise.cards.map((card) =>
          aid.isUndealt && holds(exercise.dealt, card) ? null : card,
        )}
        selection={chosen}
        pointed={found ? [] : marked}
        refused={last?.fault && last.chosen}
        turn={answers.length}
        fresh
        onTap={onTap}
      />
    </TableLayout>
  );
}
