import { Game, kindsIn, seededRandom } from "../../../../src/engine/index.ts";
import { takesOf } from "../../../../src/engine/rummy/market/takes.ts";
import { cards } from "../helpers.ts";
import { record } from "../solve/support.ts";

export const MARKET = { market: true };
export const take = (names) => ({ type: "take", cards: cards(names) });

export function after(deal, moves) {
  const game = Game.fromDeal(deal, MARKET);
  for (const move of moves) {
    const refusal = game.apply(move);
    if (refusal) throw new Error(`${move.type}: ${refusal}`);
  }
  return game;
}

export const recordMarket = (deal, player) => record(deal, player, MARKET);

/** Follows a player, but so many times in a hundred takes, discards or lays a kind at random. */
export function wayward(player, seed, percent) {
  const random = seededRandom(`wayward:${seed}`);
  const anyOf = (items) => items[random(items.length)];
  return (view) => {
    const { phase, hand, offer, toTake } = view;
    if (random(100) >= percent) return player(view);
    if (phase === "take") return { type: "take", cards: anyOf(takesOf(offer, toTake)) };
    if (phase === "discard") return { type: "discard", card: anyOf(hand) };
    const kinds = phase === "meld" && random(2) ? kindsIn(hand) : [];
    return kinds.length > 0 ? { type: "meld", cards: anyOf(kinds) } : player(view);
  };
}
