import "../set/tray.css";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { unseededRandom } from "../../engine/index.ts";
import { clockTime, list } from "../../locales/formats.ts";
import { t } from "../../locales/index.ts";
import { catchBack } from "../../platform/history.ts";
import { Clock } from "../../play/game/clock.ts";
import type { Spot } from "../../play/set/blind-spots.ts";
import type { DrillName } from "../../play/set/drill-result.ts";
import { DRILL_MS, makeQuestion } from "../../play/set/drills.ts";
import { Confirm } from "../kit/confirm.tsx";
import { Dashes } from "../kit/dashes.tsx";
import { Reading } from "../kit/reading.tsx";
import { useTicking } from "../kit/use-ticking.ts";
import { FoundPile } from "../set/found-pile.tsx";
import { LastPick } from "../set/last-pick.tsx";
import { Table } from "../set/table.tsx";
import { TableLayout } from "../table/layout.tsx";
import { Scoreboard } from "../table/scoreboard.tsx";
import { cardName } from "../words/set.ts";
import { bestOf } from "./progress.tsx";
import { DrillResult } from "./result.tsx";
import { useAnswers } from "./use-answers.ts";
import { useRunning } from "./use-running.ts";

/** The time that each dash of the bar stands for. */
const STEP_MS = 5000;

interface DrillProps {
  drill: DrillName;
  spots: readonly Spot[];
  /** Those of the stored rounds, oldest first. */
  scores: readonly number[];
  onAgain(): void;
  onDone(): void;
}

/** One minute of questions. A wrong answer is explained, and its question stays. */
export function Drill({ drill, spots, scores, onAgain, onDone }: DrillProps): JSX.Element {
  const { answers, selection, tap } = useAnswers();
  const [isLeaving, setLeaving] = useState(false);
  const found = answers.filter(({ fault }) => !fault);
  const [correct, errors] = [found.length, answers.length - found.length];
  const { given, choices } = useMemo(() => makeQuestion(drill, spots, unseededRandom), [correct]);
  const left = useCountdown(isLeaving);
  const [name, best, last] = [t(`drill.${drill}.name`), bestOf(scores), answers.at(-1)];
  const top = found.at(-1)?.cards.at(-1);

  const leave = (): void => (last ? setLeaving(true) : onDone());
  useLayoutEffect(() => catchBack(leave), [last]);

  const question = {
    title: t("drill.leaveTitle"),
    body: t("drill.leaveBody"),
    yes: t("drill.leaveYes"),
    no: t("menu.keepPlaying"),
  };
  return (
    <TableLayout
      game="set"
      class="drill"
      title={name}
      onBack={leave}
      readings={
        <Scoreboard
          start={<Reading label={t("drill.errors", { n: errors })}>{errors}</Reading>}
          figure={<span role="timer">{clockTime(left + 999)}</span>}
          caption={
            best === undefined ? name : t("drill.toBeat", { best, isBeaten: correct > best })
          }
          isGood={best !== undefined && correct > best}
          end={
            <>
              <Reading label={t("drill.correct")}>{correct}</Reading>
              <FoundPile top={top} finds={correct} />
            </>
          }
        />
      }
      // As wide as Back, so that the clock stands in the middle.
      corner={<span class="icon-button" />}
      above={
        <Dashes
          done={Math.ceil(left / STEP_MS)}
          total={DRILL_MS / STEP_MS}
          label={t("drill.timeLeft")}
        />
      }
      status={
        // A new element for each answer, so that the same words twice are announced twice.
        <div key={answers.length}>
          <LastPick
            pick={last && { ...last, praise: t("set.found") }}
            note={last ? undefined : t(`drill.${drill}.ask`)}
          />
          {given.length > 0 && !last?.fault && (
            <span class="spoken"> {t("drill.pairIs", { cards: list(given.map(cardName)) })}</span>
          )}
        </div>
      }
      isStopped={isLeaving}
      dialogs={
        left === 0 ? (
          <DrillResult round={{ drill, correct, errors }} {...{ scores, onAgain, onDone }} />
        ) : (
          isLeaving && <Confirm question={question} onYes={onDone} onNo={() => setLeaving(false)} />
        )
      }
    >
      <Table
        cards={choices}
        apart={given.length > 0 ? [...given, null] : []}
        apartLabel={t("drill.pair")}
        selection={selection}
        refused={last?.fault && last.chosen}
        turn={answers.length}
        onTap={(card) => left > 0 && tap(card, given)}
      />
    </TableLayout>
  );
}

/** The milliseconds left, redrawn each second. It also waits while the app is hidden. */
function useCountdown(isHeld: boolean): number {
  const clock = useMemo(() => new Clock(), []);
  const left = Math.max(0, DRILL_MS - clock.elapsed());
  useTicking(clock, useRunning(clock, !isHeld && left > 0));
  return left;
}
