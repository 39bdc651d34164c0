import { dailyDeal } from "../../../src/play/games/daily.ts";
import { openSession, startSession } from "../../../src/play/games/save.ts";
import { checkGame, decode, encode, Unreadable } from "../../../src/play/storage/formats.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { isSet, setsIn } from "../../engine/set/oracle.ts";

export const CLASSIC = { game: "set", mode: "classic" };
export const TWELVE = { game: "set", mode: "twelve" };
export const rummy = (ranks = 13) => ({ game: "rummy", ranks });

export const start = (options, seed = "TEST") => startSession({ options, seed, origin: "code" });

export const stateOf = (session) => ({ ...session.state.value, save: session.toSave() });
export const deal = (slot, options, seed = "ANY") => slot.start({ options, seed, origin: "code" });
export const resultsIn = ({ repository }) => repository.list("result");

/** A daily game as it is dealt on its own date. */
export const dailyGame = (game, day) => ({ ...dailyDeal(game, day), origin: "daily", day });

/** A stored game, through its schema and the engine. */
export function readGame(raw) {
  const save = decode("game", undefined, raw);
  const game = save instanceof Unreadable ? save : checkGame(save);
  return game instanceof Unreadable ? game : openSession(game.save);
}

export const viewOf = (session) => stateOf(session).view;
export const logOf = (session) => stateOf(session).save.log;
export const selectionOf = (session) => stateOf(session).save.selection;
export const tableOf = (session) => indexesOf(viewOf(session).table);
export const handOf = (session) => indexesOf(viewOf(session).hand);

/** The cards of a set on the table, if there is one. */
export function aSet(session) {
  const table = tableOf(session);
  return setsIn(table)[0]?.map((slot) => table[slot]);
}

/** Three cards on the table that are no set. */
export function aMiss(session) {
  const [a, b, ...rest] = tableOf(session).filter((card) => card !== null);
  return [a, b, rest.find((c) => !isSet(a, b, c))];
}

/** A legal move that brings the end nearer. */
export function nextMove(session) {
  const view = viewOf(session);
  if (session.options.game === "set") {
    const cards = aSet(session);
    return cards ? { type: "pick", cards } : { type: "swap", cards: aMiss(session) };
  }
  if (view.phase === "take")
    return { type: "take", cards: indexesOf(view.offer.slice(0, view.toTake)) };
  if (view.canLayKinds) return { type: "kinds" };
  if (view.phase === "discard") return { type: "discard", cards: handOf(session).slice(0, 1) };
  return { type: view.stockSize > 0 ? "roll" : "playOut" };
}

export function advance(session, moves = 1) {
  for (let i = 0; i < moves; i++) {
    const refusal = session.play(nextMove(session));
    if (refusal) throw new Error(`The move was refused: ${refusal}`);
  }
  return session;
}

export function finish(session) {
  while (!stateOf(session).result) advance(session);
  return session;
}

/** The first seeded game of Rummy in which rolling alone leads to a view that is wanted. */
export function rummyWhere(isWanted, ranks = 13) {
  for (let seed = 0; seed < 200; seed++) {
    const session = start(rummy(ranks), String(seed));
    while (!session.play({ type: "roll" })) if (isWanted(viewOf(session))) return session;
  }
  throw new Error("No deal leads there");
}

/** The record that a stored game's result should have, if it has ended. */
export function storedResultOf(raw) {
  const { result } = stateOf(readGame(raw));
  return result && encode(result);
}
