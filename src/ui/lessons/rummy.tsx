import "../rummy/actions.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { type RummyMode, rummyOptions } from "../../play/rummy/options.ts";
import { swept, tappedInHand } from "../../play/rummy/selection.ts";
import { DieFace } from "../cards/die.tsx";
import { Button } from "../kit/button.tsx";
import { Hand } from "../rummy/hand.tsx";
import { Rolls } from "../rummy/rolls.tsx";
import { useCue } from "../table/cues.ts";
import { LessonFrame } from "./frame.tsx";
import { cardsOf, RUMMY_LESSONS, viewAfter } from "./rummy-steps.ts";

export function RummyLesson({ mode }: { mode?: RummyMode }): JSX.Element {
  const lesson = RUMMY_LESSONS[mode ?? "plain"];
  const [step, setStep] = useState(0);
  const [selection, setSelection] = useState<number[]>([]);
  const [wrong, setWrong] = useState(false);
  const cue = useCue();
  const { line, text, button, wanted } = itemAt(lesson.steps, step);
  const view = useMemo(() => viewAfter(lesson, line), [line]);

  function select(cards: number[]): void {
    const choices = view.phase === "take" ? view.offer : view.hand;
    setWrong(false);
    if (cards.every((card) => choices.some((each) => each.getCardIndex() === card)))
      setSelection(cards);
  }

  function tap(card: number): void {
    cue("tap");
    select(tappedInHand(view, selection, card));
  }

  function act(): void {
    const needed = wanted ? cardsOf(wanted).map((card) => card.getCardIndex()) : selection;
    const isRight = needed.toSorted().join() === selection.toSorted().join();
    cue(isRight ? "good" : "bad");
    setWrong(!isRight);
    setSelection([]);
    if (isRight) setStep(step + 1);
  }

  // The buttons lie where they do in a game, and only the one that is due works.
  const rolls = button === "roll";
  const labelOf = (name: NonNullable<typeof button>): string =>
    t(name === "rewind" ? "lesson.rummy.rewind" : `rummy.${name === "roll" ? "meld" : name}`);
  const die = (
    <>
      <Button turn={step} disabled={!rolls} onClick={act}>
        <DieFace key={view.round} value={view.die ?? 5} decorative />
        {t("rummy.roll")}
      </Button>
      <span class="spoken" role="img" aria-label={t("rummy.die", { value: view.die ?? 0 })} />
    </>
  );
  return (
    <LessonFrame
      game="rummy"
      mode={mode && { name: t(`mode.${mode}.name`), options: rummyOptions(mode) }}
      step={step}
      steps={lesson.steps.length}
      status={
        <div class="stack">
          <p>
            {wrong && <b class="warning">{t("lesson.rummy.wrong")}</b>} {text()}
          </p>
          {lesson.shown && <Rolls rounds={lesson.shown} round={view.round} />}
        </div>
      }
      action={button && { label: labelOf(button), disabled: rolls, run: act }}
      aside={button && die}
    >
      <Hand
        view={view}
        selection={signal(selection)}
        pointed={wrong && wanted ? cardsOf(wanted) : undefined}
        coming={lesson.shown}
        onTap={tap}
        onSweep={(from, to, kept) =>
          view.phase === "meld" && select(swept(view.hand, from, to, kept))
        }
      />
    </LessonFrame>
  );
}
