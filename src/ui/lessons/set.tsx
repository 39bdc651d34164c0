import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { itemAt, judgeTriple, SetCard } from "../../engine/index.ts";
import { useCue } from "../game/use-cues.ts";
import { Table } from "../set/table.tsx";
import { lesson, setLesson } from "../words/lessons.ts";
import { faultReason } from "../words/set.ts";
import { LessonFrame } from "./frame.tsx";

/** Each card as its count, shape, colour and fill. The first `given` start selected, and stay so. */
export const SET_STEPS = [
  { given: 2, wantsSet: true, cards: "1211 2211 3221 3111 3211 2213" },
  { given: 2, wantsSet: false, cards: "2111 2211 2321" },
  { given: 2, wantsSet: true, cards: "1111 2222 3331 3313 3233 3333" },
  { given: 0, wantsSet: true, cards: "1321 2132 3211 2322 1113 3323" },
].map(({ cards, ...step }) => ({
  ...step,
  cards: cards
    .split(" ")
    .map(
      (digits) => new SetCard(...(Array.from(digits, Number) as [number, number, number, number])),
    ),
}));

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
    cue("tap");
    if (fault) setTaps([card]);
    else setTaps(taps.includes(card) ? taps.filter((other) => other !== card) : [...taps, card]);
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
