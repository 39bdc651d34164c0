import "./hand.css";
import "./level.css";
import { Lightbulb, Star } from "@lucide/icons";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { range, SetCard, unseededRandom } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import { catchBack } from "../../platform/history.ts";
import { type AttemptView, advance, begin, help, tap, viewOf } from "../../play/steps/attempt.ts";
import { LEVELS, type Level } from "../../play/steps/levels.ts";
import { IconButton } from "../kit/button.tsx";
import { Icon } from "../kit/icon.tsx";
import { useLibrary } from "../page/context.ts";
import { Table } from "../set/table.tsx";
import { after } from "../set/use-lingering.ts";
import { useCue } from "../table/cues.ts";
import { TableLayout } from "../table/layout.tsx";
import { cardName } from "../words/set.ts";
import { faultReason } from "../words/set-features.ts";
import { Reward } from "./reward.tsx";
import { Row, rowName } from "./row.tsx";

/** How long a set stays to be admired. */
const ADMIRE_MS = 1500;

interface LevelScreenProps {
  level: Level;
  /** For another level, or with none, for the map. */
  onLeave(next?: Level): void;
}

export function LevelScreen({ level, onLeave }: LevelScreenProps): JSX.Element {
  const { stars } = useLibrary();
  const cue = useCue();
  // A signal, so that fingers which land together each build on the one before.
  const state = useMemo(() => signal(begin(level, unseededRandom)), []);
  const [isRewarded, setRewarded] = useState(false);
  const attempt = state.value;
  const view = viewOf(attempt);
  const { choices, fault, blamed, held, isSolved, isComplete, solved, pointed } = view;
  // A new array for each wrong pick, which shakes its cards again.
  const refused = useMemo(() => blamed.map((card) => card.getCardIndex()), [attempt.picked]);

  function onTap(card: number): void {
    if (viewOf(state.value).isSolved) return;
    state.value = tap(state.value, SetCard.fromIndex(card));
    const now = viewOf(state.value);
    if (now.isComplete) stars.add({ id: level.id, earnedAt: Date.now() });
    if (now.isSolved) cue("good", now.solved);
    else cue(now.fault ? "bad" : "tap");
  }

  function goOn(): void {
    state.value = advance(state.value);
    setRewarded(isComplete);
    cue(isComplete ? "finish" : "deal");
  }

  function hint(): void {
    state.value = help(state.value);
    cue("tap");
  }

  useLayoutEffect(() => (isSolved ? after(ADMIRE_MS, goOn) : undefined), [isSolved]);
  useLayoutEffect(() => catchBack(() => onLeave()), []);

  return (
    <TableLayout
      game="set"
      class="step-level"
      title={t("steps.level", { n: LEVELS.indexOf(level) + 1 })}
      onBack={() => onLeave()}
      readings={<Trail done={solved} total={attempt.questions.length} />}
      corner={<IconButton icon={Lightbulb} label={t("table.hint")} onClick={hint} />}
      isWarning={!!fault}
      // A new element each time, so that the same words twice are announced twice.
      status={<Status key={`${attempt.turn} ${attempt.misses}`} {...view} />}
      dialogs={isRewarded && <Reward level={level} onLeave={onLeave} />}
    >
      <div
        class="step-board"
        data-solved={isSolved || undefined}
        style={{ "--choices": choices.length }}
      >
        <div>
          <Row key={attempt.turn} features={level.features} view={view} onPutBack={onTap} />
        </div>
        <div class="step-choices">
          <Table
            // To a child, a card on its side is another card.
            lie="upright"
            cards={choices}
            selection={signal(held.map((card) => card.getCardIndex()))}
            pointed={pointed && [pointed]}
            refused={refused}
            turn={`${attempt.turn} ${attempt.misses}`}
            onTap={onTap}
          />
        </div>
      </div>
    </TableLayout>
  );
}

/** What the pictures say, for a screen reader and for whoever reads along. */
function Status({ given, fault, isSolved, pointed }: AttemptView): JSX.Element {
  if (isSolved) return <p>{t("set.found")}</p>;
  const unseen = [
    !fault && given.length > 0 && rowName(given),
    pointed && t("steps.pointed", { card: cardName(pointed) }),
  ];
  return (
    <p>
      {fault && <span class="spoken">{t("set.wrong", { pick: "set" })} </span>}
      {fault ? faultReason(fault) : t("steps.ask", { n: given.length })}
      <span class="spoken"> {unseen.filter(Boolean).join(" ")}</span>
    </p>
  );
}

/** A dot for each question, on the way to the star. */
function Trail({ done, total }: { done: number; total: number }): JSX.Element {
  return (
    <div
      class="step-trail"
      role="progressbar"
      aria-label={t("set.progress", { pick: "set" })}
      aria-valuenow={done}
      aria-valuemax={total}
    >
      {range(0, total).map((i) => (
        <i key={i} data-done={i < done || undefined} />
      ))}
      <Icon of={Star} />
    </div>
  );
}
