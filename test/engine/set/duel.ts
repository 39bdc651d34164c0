import { Classic, computerMove, SetGame } from "../../../src/engine/index.ts";
import { replace, seededDeck } from "./helpers.ts";

/** A game of Classic among computers of these levels. The quickest takes each table. */
export function duel(seed, levels) {
  const game = new SetGame(seededDeck(seed), Classic);
  const finds = [];
  while (!game.isOver()) {
    const inPlay = game.getCardsInPlay();
    const picks = game.getPicks().map((slots) => slots.map((slot) => inPlay[slot]));
    const [find] = levels
      .map((level, seat) => ({ seat, picks, ...computerMove(level, seed, picks) }))
      .sort((a, b) => a.wait - b.wait);
    finds.push(find);
    replace(
      game,
      find.pick.map((card) => inPlay.indexOf(card)),
    );
  }
  return finds;
}

export const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;
