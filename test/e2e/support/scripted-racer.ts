// What a scripted player does in a race.
import { expect } from "@playwright/test";
import { loadRules } from "../../../src/play/games/list.ts";
import { startSession } from "../../../src/play/games/save.ts";

/** A legal move that brings the end nearer. */
function nextMove({ picks, table, phase, offer, toTake, hand, canLayKinds, stockSize }) {
  const indexes = (cards) => cards.map((card) => card.getCardIndex());
  if (picks?.[0]) return { type: "pick", cards: indexes(picks[0]) };
  if (picks) return { type: "swap", cards: indexes(table.filter(Boolean).slice(0, 1)) };
  if (phase === "take") return { type: "take", cards: indexes(offer.slice(0, toTake)) };
  if (phase === "discard") return { type: "discard", cards: indexes(hand.slice(0, 1)) };
  if (canLayKinds && stockSize === 0) return { type: "kinds" };
  return { type: stockSize > 0 ? "roll" : "playOut" };
}

/** Has a scripted player's log reach so many moves, or with no number, the end. */
export async function raceTo(player, moves = Number.POSITIVE_INFINITY) {
  await loadRules();
  await expect.poll(() => player.room.game?.isOver).toBe(false);
  const { number, choice, seed } = player.room.game;
  const session = startSession({ options: choice.options, seed, origin: "random" });
  const { state } = session;
  while (state.value.game.log.length < moves && !state.value.result) {
    session.clock.add(1 + player.id);
    const { view } = state.value;
    expect(session.play(view.canGoOut ? { type: "kinds" } : nextMove(view))).toBeUndefined();
  }
  player.send({ type: "moves", game: number, from: 0, events: state.value.game.log });
}
