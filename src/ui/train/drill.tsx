import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { judgeTriple, type PickFault, SetCard, unseededRandom } from "../../engine/index.ts";
import { visible } from "../../platform/visibility.ts";
import { stayAwake } from "../../platform/wake-lock.ts";
import { Clock } from "../../play/clock.ts";
import { DRILL_MS, type DrillName, makeQuestion } from "../../play/drills.ts";
import type { Spot } from "../../play/stats/blind-spots.ts";
import { toggled } from "../../play/taps.ts";
import { IconButton } from "../controls/button.tsx";
import { Main } from "../controls/main.tsx";
import { Reading } from "../controls/reading.tsx";
import { useTicking } from "../controls/use-ticking.ts";
import { useCue } from "../game/cues.ts";
import { Table } from "../set/table.tsx";
import { clockTime } from "../words/common.ts";
import { cardName, faultReason } from "../words/set.ts";
import { train as words } from "../words/train.ts";
import { DrillResultDialog } from "./result.tsx";

interface DrillProps {
  drill: DrillName;
  spots: readonly Spot[];
  onAgain(): void;
  onDone(): void;
}

/** One minute of questions. A wrong answer is explained, and its question stays. */
export function Drill({ drill, spots, onAgain, onDone }: DrillProps): JSX.Element {
  const [{ correct, errors }, setScore] = useState({ correct: 0, errors: 0 });
  const [selection, setSelection] = useState<number[]>([]);
  const [wrong, setWrong] = useState<{ cards: number[]; fault: PickFault }>();
  const { given, choices } = useMemo(() => makeQuestion(drill, spots, unseededRandom), [correct]);
  const left = useCountdown();
  const cue = useCue();
  const { name, ask } = words.drills[drill];
  const prompt = correct > 0 ? words.right(ask) : ask;

  function tap(card: number): void {
    if (left === 0 || given.some((own) => own.getCardIndex() === card)) return;
    const cards = toggled(selection, card);
    const pick = [...given, ...cards.map(SetCard.fromIndex)];
    setSelection(pick.length < 3 ? cards : []);
    if (pick.length < 3) return;
    const fault = judgeTriple(pick);
    cue(fault ? "bad" : "good");
    setWrong(fault && { cards, fault });
    setScore(fault ? { correct, errors: errors + 1 } : { correct: correct + 1, errors });
  }

  return (
    <Main title={name}>
      <div class="frame">
        <header>
          <h1 class="spoken">{name}</h1>
          <IconButton icon="close" label={words.stop} onClick={onDone} />
          <div class="readings">
            <Reading label={words.correct}>{correct}</Reading>
            <Reading label={words.left}>
              <span role="timer">{clockTime(left + 999)}</span>
            </Reading>
            <Reading label={words.errors(errors)}>{errors}</Reading>
          </div>
        </header>
        <p class="status" role="status" data-warning={!!wrong || undefined}>
          <span key={correct + errors}>
            {wrong ? words.wrong(faultReason(wrong.fault)) : prompt}
            {given.length > 0 && !wrong && (
              <span class="spoken"> {words.pair(given.map(cardName))}</span>
            )}
          </span>
        </p>
        <div class="board">
          <Table
            cards={choices}
            apart={given.length > 0 ? [...given, null] : []}
            apartLabel={words.pairLabel}
            selection={selection}
            refused={wrong?.cards}
            onTap={tap}
          />
        </div>
      </div>
      {left === 0 && (
        <DrillResultDialog score={{ drill, correct, errors }} onAgain={onAgain} onDone={onDone} />
      )}
    </Main>
  );
}

/** The milliseconds left, redrawn each second. It waits while the app is hidden. */
function useCountdown(): number {
  const clock = useMemo(() => new Clock(), []);
  const left = Math.max(0, DRILL_MS - clock.elapsed());
  const running = visible.value && left > 0;

  useEffect(() => {
    if (!running) return;
    clock.start();
    const sleep = stayAwake();
    return () => {
      clock.stop();
      sleep();
    };
  }, [running]);

  useTicking(clock, running);
  return left;
}
