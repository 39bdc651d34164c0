import "../rummy/actions.css";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { itemAt } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { rummyOptions } from "../../play/rummy/options.ts";
import { tappedInHand } from "../../play/rummy/selection.ts";
import { DieFace } from "../cards/die.tsx";
import { Button } from "../kit/button.tsx";
import { Hand } from "../rummy/hand.tsx";
import { useCue } from "../table/cues.ts";
import { LessonFrame } from "./frame.tsx";
import { MARKET_STEPS, TO_LEAVE, viewAfter } from "./market-steps.ts";

/** One round of Market, on a small deck. */
export function MarketLesson(): JSX.Element {
  const [step, setStep] = useState(0);
  const [selection, setSelection] = useState<number[]>([]);
  const [wrong, setWrong] = useState(false);
  const cue = useCue();
  const { line, text, button } = itemAt(MARKET_STEPS, step);
  const view = useMemo(() => viewAfter(line), [line]);

  function tap(card: number): void {
    if (!view.offer.some((each) => each.getCardIndex() === card)) return;
    cue("tap");
    setWrong(false);
    setSelection(tappedInHand(view, selection, card));
  }

  function act(): void {
    const isRight =
      button !== "take" || TO_LEAVE.every((card) => selection.includes(card.getCardIndex()));
    cue(isRight ? "good" : "bad");
    setWrong(!isRight);
    setSelection([]);
    if (isRight) setStep(step + 1);
  }

  // The buttons lie where they do in a game, and only the one that is due works.
  const rolls = button === "roll";
  const die = (
    <>
      <Button turn={step} disabled={!rolls} onClick={act}>
        <DieFace key={view.round} value={view.die ?? 5} decorative />
        {t("rummy.roll")}
      </Button>
      <span class="spoken" role="img" aria-label={t("rummy.die", { value: view.die ?? 0 })} />
    </>
  );
  const label = t(button === "kinds" ? "rummy.kinds" : "rummy.take");
  return (
    <LessonFrame
      game="rummy"
      mode={{ name: t("mode.market.name"), options: rummyOptions("market") }}
      step={step}
      steps={MARKET_STEPS.length}
      status={
        <p>
          {wrong && <b class="warning">{t("lesson.rummy.wrong")}</b>} {text()}
        </p>
      }
      action={button && { label, disabled: rolls, run: act }}
      aside={button && die}
    >
      <Hand
        view={view}
        selection={signal(selection)}
        pointed={wrong ? TO_LEAVE : undefined}
        onTap={tap}
      />
    </LessonFrame>
  );
}
