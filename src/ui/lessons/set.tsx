import { Star } from "@lucide/icons";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { FEATURES, itemAt, judgeTriple, SetCard } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { toggled } from "../../play/game/selection.ts";
import { LinkButton } from "../kit/button.tsx";
import { LastPick } from "../set/last-pick.tsx";
import { Table } from "../set/table.tsx";
import { useEscape } from "../set/use-escape.ts";
import { useCue } from "../table/cues.ts";
import { featureNames } from "../words/set-features.ts";
import { LessonFrame } from "./frame.tsx";
import { SET_STEPS } from "./set-steps.ts";

export function SetLesson(): JSX.Element {
  const [step, setStep] = useState(0);
  const [taps, setTaps] = useState<number[]>([]);
  const cue = useCue();
  const { name, given, wantsSet, cards } = itemAt(SET_STEPS, step);

  const fixed = cards.slice(0, given).map((card) => card.getCardIndex());
  const selected = [...fixed, ...taps];
  const pick = selected.length === 3 ? selected.map(SetCard.fromIndex) : undefined;
  const fault = pick && judgeTriple(pick);
  const done = !!pick && wantsSet === !fault;
  const isLast = done && step === SET_STEPS.length - 1;
  useEscape(() => done || setTaps([]));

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

  const answered = t(done ? `lesson.set.${name}.done` : "lesson.set.again");
  return (
    <LessonFrame
      game="set"
      step={step}
      steps={SET_STEPS.length}
      status={
        <LastPick
          pick={pick && { cards: pick, fault, praise: t("set.found") }}
          note={pick ? answered : t(`lesson.set.${name}.ask`)}
        />
      }
      action={isLast ? undefined : { label: t("lesson.next"), disabled: !done, run: next }}
      aside={
        isLast && (
          <LinkButton icon={Star} href="#/steps">
            {t("steps.offer")}
          </LinkButton>
        )
      }
    >
      <div class="set-board">
        <FeatureChecks pick={pick} />
        <Table
          key={step}
          cards={cards}
          selection={signal(fault && !done ? fixed : selected)}
          refused={fault && taps}
          judged={pick && taps}
          onTap={tap}
        />
      </div>
    </LessonFrame>
  );
}

/** The four features, and once three cards are picked, how each of them stands. */
function FeatureChecks({ pick }: { pick: readonly SetCard[] | undefined }): JSX.Element {
  return (
    <dl class="feature-checks">
      {FEATURES.map((feature) => {
        const n = pick && new Set(pick.map((card) => card[feature])).size;
        return (
          <div key={feature} data-holds={n && String(n !== 2)}>
            <dt>{featureNames([feature])}</dt>
            <dd>{n ? t("lesson.set.values", { n }) : "?"}</dd>
          </div>
        );
      })}
    </dl>
  );
}
