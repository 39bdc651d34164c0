import { Card, Deck, Game, type GameView, type RummyMove } from "../../engine/index.ts";
import { t } from "../../locales/index.ts";

interface Step {
  /** The moves that lead to it. */
  line: RummyMove[];
  text(): string;
  /** The button that leads on. The last step has none. */
  button?: "roll" | "take" | "kinds";
}

/** "2d 7h" is the 2 of diamonds and the 7 of hearts. */
export function cardsOf(text: string): Card[] {
  return text.split(" ").map(([rank, suit = ""]) => new Card("dchs".indexOf(suit), Number(rank)));
}

/** The hand, and then the first offer. */
const FIRST = cardsOf("1d 1c 3s 5d 5h 5s 6c 3h 7s 6d 2h");
export const TO_LEAVE = cardsOf("7s 2h");

const ROLLED: RummyMove[] = [{ type: "roll" }];
const TAKEN: RummyMove[] = [...ROLLED, { type: "take", cards: cardsOf("3h 6d") }];
const MELDS = ["1d 1c", "3s 3h", "5d 5h 5s", "6c 6d"].map(
  (text): RummyMove => ({ type: "meld", cards: cardsOf(text) }),
);

export const MARKET_STEPS: Step[] = [
  { line: [], text: () => t("lesson.market.roll"), button: "roll" },
  { line: ROLLED, text: () => t("lesson.market.take"), button: "take" },
  { line: TAKEN, text: () => t("lesson.market.goOut"), button: "kinds" },
  { line: [...TAKEN, ...MELDS], text: () => t("lesson.market.done") },
];

export function viewAfter(line: readonly RummyMove[]): GameView {
  const rest = new Deck(7);
  rest.removeAll(Deck.of(FIRST));
  const game = Game.fromDeal({ order: [...FIRST, ...rest], dice: [2] }, { market: true });
  for (const move of line) game.apply(move);
  return game.view();
}
