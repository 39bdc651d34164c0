import { checkRange } from "../../basics/checks.ts";
import { DECK_SIZE } from "../cards/card.ts";
import { faultOfTriple, setsAmong } from "../cards/rule.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

const SETS = 6;

/** Twelve cards that hold exactly six sets, and stay on the table. */
export const Puzzle: SetMode = {
  ...Classic,
  name: "puzzle",
  goal: SETS,
  solo: true,
  shows: "found",
  deal(table) {
    const { deck, mode } = table;
    // The remains of a deck may hold no puzzle, and the search would never end.
    checkRange("a puzzle's deck size", deck.getCardsLeft(), DECK_SIZE, DECK_SIZE);
    // Reshuffling until a deal fits, about one in 44, makes every puzzle equally likely.
    const random = table.chance();
    while (setsAmong(deck.peek().slice(0, mode.tableSize)) !== SETS) deck.shuffle(random);
    table.grow(mode.tableSize);
    deck.keepOnly(() => false);
  },
  judge(cards, { found }) {
    const fault = faultOfTriple(cards);
    const isKnown = !fault && found.some((set) => set.every((card) => cards.includes(card)));
    return isKnown ? { kind: "already-found", harmless: true } : fault;
  },
  take() {},
};
