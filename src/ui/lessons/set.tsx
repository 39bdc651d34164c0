import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemAt, judgeTriple, SetCard } from "../../engine/index.ts";
import { toggled } from "../../play/taps.ts";
import { useCue } from "../game/cues.ts";
import { Table } from "../set/table.tsx";
import { lesson, setLesson } from "../words/lessons.ts";
import { faultReason } from "../words/set.ts";
import { LessonFrame } from "./frame.tsx";
import { SET_STEPS } from "./set-steps.ts";

export function SetLesson(): JSX.Element {
  const [step, setStep] = useState(0);
  const [taps, setTaps] = useState<number[]>([]);
  const cue = useCue();
  const { given, wantsSet, cards } = itemAt(SET_STEPS, step);
  const words = itemAt(setLesson.steps(), step);

  const fixed = cards.slice(0, given).map((card) => card.getCardIndex());
  const pick = [...fixed, ...taps];
  const fault = pick.length === 3 ? judgeTriple(pick.map(SetCard.fromIndex)) : undefined;
  const done = pick.length === 3 && wantsSet === !fault;

  function tap(card: number): void {
    if (done || fixed.includes(card)) return;
    const tapped = toggled(fault ? [] : taps, card);
    const picked = [...fixed, ...tapped].map(SetCard.fromIndex);
    if (picked.length < 3) cue("tap");
    else cue(judgeTriple(picked) ? "bad" : "good");
    setTaps(tapped);
  }

  function next(): void {
    setStep(step + 1);
    setTaps([]);
  }

  let text = done ? words.done : words.ask;
  if (fault)
    text = done
      ? `${setLesson.notSet(faultReason(fault))} ${text}`
      : setLesson.tryAgain(faultReason(fault));
  const isLast = done && step === SET_STEPS.length - 1;

  return (
    <LessonFrame
      game="set"
      step={step}
      steps={SET_STEPS.length}
      text={text}
      isWarning={!!fault && !done}
      action={isLast ? undefined : { label: lesson.next, disabled: !done, run: next }}
    >
      <Table
        cards={cards}
        selection={fault && !done ? fixed : pick}
        refused={fault && taps}
        onTap={tap}
      />
    </LessonFrame>
  );
}
