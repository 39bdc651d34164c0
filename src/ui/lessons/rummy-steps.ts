import { Card, type Deal, Deck, Game, type GameView, type RummyMove } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";
import type { ShownRound } from "../../play/rummy/foresight.ts";
import type { RummyMode } from "../../play/rummy/options.ts";

interface Step {
  /** The moves that lead to it. */
  line: RummyMove[];
  text(): string;
  /** The button that leads on. The last step has none. */
  button?: "roll" | "meld" | "discard" | "take" | "kinds" | "rewind";
  /** What must be selected to go on. */
  wanted?: string;
}

interface Lesson {
  deal: Deal;
  market: boolean;
  /** The rounds that are on show from the start. */
  shown?: ShownRound[];
  steps: Step[];
}

/** "2d 7h" is the 2 of diamonds and the 7 of hearts. */
export function cardsOf(text: string): Card[] {
  return text.split(" ").map(([rank, suit = ""]) => new Card("dchs".indexOf(suit), Number(rank)));
}

export function viewAfter({ deal, market }: Lesson, line: readonly RummyMove[]): GameView {
  const game = Game.fromDeal(deal, { market });
  for (const move of line) game.apply(move);
  return game.view();
}

/** Seven ranks, with these cards first. */
function dealOf(first: string, dice: number[]): Deal {
  const rest = new Deck(7);
  rest.removeAll(Deck.of(cardsOf(first)));
  return { order: [...cardsOf(first), ...rest], dice };
}

const roll: RummyMove = { type: "roll" };
const meld = (text: string): RummyMove => ({ type: "meld", cards: cardsOf(text) });
const take = (text: string): RummyMove => ({ type: "take", cards: cardsOf(text) });

function plain(): Lesson {
  const [twos, run] = [meld("2d 2s"), meld("4h 5h 6h")];
  const discard: RummyMove = { type: "discard", card: new Card(Card.DIAMOND, 7) };
  const holding = [roll, run, roll, discard, roll];
  const laying = [roll, twos, run, roll, discard, roll];
  const after = (moves: number): RummyMove[] => laying.slice(0, moves);
  const out = [...holding, meld("1c 1s"), meld("2d 2h 2s"), meld("3c 3d")];
  return {
    deal: dealOf("2d 2s 4h 5h 7d 1c 3c 6h 1s 2h 3d", [2, 1, 2]),
    market: false,
    steps: [
      { line: after(0), text: () => t("lesson.rummy.roll"), button: "roll" },
      { line: after(1), text: () => t("lesson.rummy.kind"), button: "meld", wanted: "2d 2s" },
      { line: after(2), text: () => t("lesson.rummy.run"), button: "meld", wanted: "4h 5h 6h" },
      { line: after(3), text: () => t("lesson.rummy.rollAgain"), button: "roll" },
      { line: after(4), text: () => t("lesson.rummy.discard"), button: "discard", wanted: "7d" },
      { line: after(5), text: () => t("lesson.rummy.rollLast"), button: "roll" },
      { line: laying, text: () => t("lesson.rummy.stranded"), button: "rewind" },
      { line: holding, text: () => t("lesson.rummy.goOut"), button: "kinds" },
      { line: out, text: () => t("lesson.rummy.done") },
    ],
  };
}

function market(): Lesson {
  const taken = [roll, take("3h 6d")];
  const out = [...taken, meld("1d 1c"), meld("3s 3h"), meld("5d 5h 5s"), meld("6c 6d")];
  return {
    deal: dealOf("1d 1c 3s 5d 5h 5s 6c 3h 7s 6d 2h", [2]),
    market: true,
    steps: [
      { line: [], text: () => t("lesson.market.roll"), button: "roll" },
      { line: [roll], text: () => t("lesson.market.take"), button: "take", wanted: "7s 2h" },
      { line: taken, text: () => t("lesson.market.goOut"), button: "kinds" },
      { line: out, text: () => t("lesson.market.done") },
    ],
  };
}

/** Pairing the 2 at once looks right, but it can wait, and the 4 and the 6 can't. */
function foresight(): Lesson {
  const [first, second] = ["2h 4c 6s 3d", "2s 7c 5h 3s"];
  const halfway = [roll, take("4c 6s")];
  const taken = [...halfway, roll, take("2s 7c")];
  const out = [...taken, ...["1d 1c 1h", "2d 2s", "4h 4c", "6d 6s", "7h 7c"].map(meld)];
  return {
    deal: dealOf(`1d 1c 1h 2d 4h 6d 7h ${first} ${second}`, [2, 2]),
    market: true,
    shown: [first, second].map((offer) => ({ die: 2, offer: cardsOf(offer), undecided: 0 })),
    steps: [
      { line: [], text: () => t("lesson.foresight.roll"), button: "roll" },
      { line: [roll], text: () => t("lesson.foresight.plan"), button: "take", wanted: "2h 3d" },
      { line: halfway, text: () => t("lesson.foresight.rollAgain"), button: "roll" },
      {
        line: [...halfway, roll],
        text: () => t("lesson.foresight.take"),
        button: "take",
        wanted: "5h 3s",
      },
      { line: taken, text: () => t("lesson.market.goOut"), button: "kinds" },
      { line: out, text: () => t("lesson.foresight.done") },
    ],
  };
}

export const RUMMY_LESSONS: Record<RummyMode | "plain", Lesson> = {
  plain: plain(),
  market: market(),
  foresight: foresight(),
};
