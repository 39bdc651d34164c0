import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { Card, Deck, Game, type GameView, itemAt, type RummyMove } from "../../engine/index.ts";
import { swept, tappedInHand } from "../../play/taps.ts";
import { useCue } from "../game/cues.ts";
import { DieFace } from "../rummy/die.tsx";
import { Hand } from "../rummy/hand.tsx";
import { rummyLesson as words } from "../words/lessons.ts";
import { rummy } from "../words/rummy.ts";
import { LessonFrame } from "./frame.tsx";

/** "2d 7h" is the 2 of diamonds and the 7 of hearts. */
function cardsOf(text: string): Card[] {
  return text.split(" ").map(([rank, suit = ""]) => new Card("dchs".indexOf(suit), Number(rank)));
}

const DEALT = cardsOf("2d 2s 4h 5h 7d 1c 3c 6h 1s 2h 3d");
const REST = new Deck(7);
REST.removeAll(Deck.of(DEALT));
const DEAL = { order: [...DEALT, ...REST], dice: [2, 1, 2] };

const meld = (text: string): RummyMove => ({ type: "meld", cards: cardsOf(text) });
const roll: RummyMove = { type: "roll" };
const [twos, run] = [meld("2d 2s"), meld("4h 5h 6h")];
const discard: RummyMove = { type: "discard", card: new Card(Card.DIAMOND, 7) };
const HOLDING = [roll, run, roll, discard, roll];

interface Step {
  /** The moves that lead to it. */
  line: RummyMove[];
  text: string;
  label?: string;
  /** What must be selected to go on. */
  wanted?: string;
}

const STEPS: Step[] = [
  { line: [], text: words.roll, label: rummy.roll },
  { line: [roll], text: words.kind, label: rummy.meld, wanted: "2d 2s" },
  { line: [roll, twos], text: words.run, label: rummy.meld, wanted: "4h 5h 6h" },
  { line: [roll, twos, run], text: words.rollAgain, label: rummy.roll },
  { line: [roll, twos, run, roll], text: words.discard, label: rummy.discard, wanted: "7d" },
  { line: [roll, twos, run, roll, discard], text: words.rollLast, label: rummy.roll },
  { line: [roll, twos, run, roll, discard, roll], text: words.stranded, label: words.rewind },
  { line: HOLDING, text: words.goOut, label: rummy.goOut },
  { line: [...HOLDING, meld("1c 1s"), meld("2d 2h 2s"), meld("3c 3d")], text: words.done },
];

function viewAfter(line: readonly RummyMove[]): GameView {
  const game = Game.fromDeal(DEAL);
  for (const move of line) game.apply(move);
  return game.view();
}

export function RummyLesson(): JSX.Element {
  const [step, setStep] = useState(0);
  const [selection, setSelection] = useState<number[]>([]);
  const [wrong, setWrong] = useState(false);
  const cue = useCue();
  const { line, text, label, wanted } = itemAt(STEPS, step);
  const view = useMemo(() => viewAfter(line), [line]);

  function select(cards: number[]): void {
    setWrong(false);
    setSelection(cards.filter((card) => view.hand.some((held) => held.getCardIndex() === card)));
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

  return (
    <LessonFrame
      game="rummy"
      step={step}
      steps={STEPS.length}
      text={wrong ? words.notThat(text) : text}
      isWarning={wrong}
      aside={<DieFace key={view.round} value={view.die} />}
      action={label ? { label, run: act } : undefined}
    >
      <Hand
        view={view}
        selection={selection}
        onTap={tap}
        onSweep={(from, to) => view.phase !== "discard" && select(swept(view.hand, from, to))}
      />
    </LessonFrame>
  );
}
