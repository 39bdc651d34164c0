import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { SetModeName } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { offered } from "../../play/set/description.ts";
import { guidance, LESSON_FINDS, startLesson } from "../../play/set/lesson.ts";
import { useLibrary } from "../page/context.ts";
import { SetBoard } from "../set/board.tsx";
import { cueFor } from "../set/cues.ts";
import { LastPick } from "../set/last-pick.tsx";
import { Shelf } from "../set/shelf.tsx";
import { useWrongPick } from "../set/use-wrong-pick.ts";
import { useCues } from "../table/cues.ts";
import { modeRule } from "../words/set-help.ts";
import { lessonPick } from "../words/set-status.ts";
import { LessonFrame } from "./frame.tsx";

export function SetModeLesson({ mode }: { mode: SetModeName }): JSX.Element {
  const [session] = useState(() => startLesson(mode));
  const settings = useLibrary().settings.current.value;
  const { view } = session.state.value;
  const step = view.found.length;
  const [hints, setHints] = useState({ step, count: 0 });
  const count = hints.step === step ? hints.count : 0;
  const guide = guidance(view, count);
  const wrong = useWrongPick(session);
  useCues(session, (move) => cueFor(session, move));

  const ask = guide ? t("lesson.mode.ask", { n: guide.toFind }) : t("lesson.mode.done");
  const hint = guide && {
    label: t("table.hint"),
    isOptional: true,
    disabled: guide.toFind === 0,
    run: () => setHints({ step, count: count + 1 }),
  };
  return (
    <LessonFrame
      game="set"
      class="mode-lesson"
      mode={{ name: t(`mode.${mode}.name`), options: offered(settings, mode) }}
      step={Math.min(step, LESSON_FINDS - 1)}
      steps={LESSON_FINDS}
      above={<p class="lesson-rule">{modeRule(mode)}</p>}
      status={<LastPick pick={lessonPick(session, wrong)} note={ask} />}
      action={hint}
    >
      <SetBoard
        session={session}
        Shelf={Shelf}
        wrong={wrong?.cards}
        pointed={guide?.pointed ?? []}
      />
    </LessonFrame>
  );
}
