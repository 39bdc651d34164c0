import { SET_MODES, SetDeck, SetGame, seededRandom } from "../../../src/engine/index.ts";
import { ComputerMatch } from "../../../src/play/contest/ways.ts";

// Games in progress, as records for `storeRecords`. They are written as docs/formats.md says.

function inProgress(slot, options, seed, moves) {
  const id = slot.replace("/", "");
  const log = moves.map((move, i) => ({ ...move, at: 1000 * (i + 1) }));
  const save = {
    ...{ version: 1, id, options, seed, origin: "code", startedAt: 1.7e12 },
    ...{ revision: log.length, log, selection: [], elapsed: 1000 * log.length },
  };
  return { [`game:${id}`]: save, [`slot:${slot}`]: { version: 1, games: [id] } };
}

/** A whole game in which the first pick is always taken, and the first card swapped when stuck. */
export function setMoves(mode, seed) {
  const game = new SetGame(new SetDeck(true, seededRandom(seed)), SET_MODES[mode]);
  const moves = [];
  while (!game.isOver()) {
    const [pick] = game.getPicks();
    const slots = pick ?? [0];
    const cards = slots.map((slot) => game.getCardInPlay(slot).getCardIndex());
    moves.push({ type: pick ? "pick" : "swap", cards });
    for (const slot of slots) game.setSelected(slot, true);
    game.replaceSelectedCards();
  }
  return moves;
}

/** That game after so many moves. A negative number counts back from its end. */
export function savedSet(mode, seed, moves) {
  const played = setMoves(mode, seed).slice(0, moves);
  return inProgress(`set/${mode}`, { game: "set", mode }, seed, played);
}

/** A game in which every card was held for so many rolls. */
export function savedRummy(ranks, seed, rolls) {
  return inProgress("rummy", { game: "rummy", ranks }, seed, Array(rolls).fill({ type: "roll" }));
}

/** When the computer makes its first pick, in milliseconds on the game's clock. */
export function firstFindOfComputer(mode, level, seed) {
  return new ComputerMatch({ game: "computer", mode, level }, seed).due([]).at;
}
