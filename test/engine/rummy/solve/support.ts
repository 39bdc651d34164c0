import {
  Card,
  coach,
  Deck,
  Game,
  kindsIn,
  range,
  seededRandom,
} from "../../../../src/engine/index.ts";
import { cards, pile } from "../helpers.ts";

export const fromPairs = (pairs) => pairs.map(([suit, rank]) => new Card(suit, rank));

export const viewOf = (phase, hand, gone = "", ranks = 13) => ({
  ranks,
  hand: cards(hand),
  gone: cards(gone),
  phase,
});

/** A deal that starts with the given cards, and goes on with the rest in order. */
export function dealStarting(first, dice, ranks = 13) {
  const rest = new Deck(ranks);
  rest.removeAll(pile(first));
  return { order: [...cards(first), ...rest], dice };
}

/** A seeded deal whose die shows a 1 so many times in a hundred. */
export function loadedDeal(ranks, seed, percentOnes) {
  const random = seededRandom(`loaded:${seed}`);
  const dice = range(0, 40 * ranks).map(() => (random(100) < percentOnes ? 1 : 2 + random(5)));
  return { order: Game.dealOf(ranks, seed).order, dice };
}

/** Plays a whole game, and returns each move with the view that it was made from. */
export function record(deal, player, rules) {
  const [views, moves] = [[], []];
  const rounds = Game.fromDeal(deal, rules).play((view) => {
    views.push(view);
    moves.push(player(view));
    return moves.at(-1);
  });
  return { rounds, views, moves };
}

const coached = [];

/** The coach's games on the first so many deals of 13 ranks. Several tests share them. */
export function coachedGames(count) {
  return range(0, count).map((i) => {
    const deal = Game.dealOf(13, `test ${i}`);
    coached[i] ??= { deal, ...record(deal, coach) };
    return coached[i];
  });
}

/** Mostly holds, but now and then lays a kind or discards at random. */
export function erratic(seed) {
  const random = seededRandom(`erratic:${seed}`);
  return ({ phase, hand, stockSize }) => {
    const [kind] = kindsIn(hand);
    if (phase === "meld" && kind && random(3) === 0) return { type: "meld", cards: kind };
    const discards = phase === "discard" && (stockSize === 0 || random(3) > 0);
    return discards ? { type: "discard", card: hand[random(hand.length)] } : { type: "roll" };
  };
}

/** Lays every kind at once, and discards its oldest card. */
export function hasty({ phase, hand }) {
  const [kind] = kindsIn(hand);
  if (phase === "meld" && kind) return { type: "meld", cards: kind };
  return phase === "discard" ? { type: "discard", card: hand[0] } : { type: "roll" };
}

/** Lays every kind at once, and discards only when it must. */
export const hoarder = (view) =>
  view.phase === "discard" && view.stockSize > 0 ? { type: "roll" } : hasty(view);

/** The rounds that one player saves over another on each deal: the mean and its standard error. */
export function pairedGain(rounds, rivalRounds) {
  const gains = rounds.map((own, i) => rivalRounds[i] - own);
  const gain = mean(gains);
  return { gain, error: Math.sqrt(mean(gains.map((g) => (g - gain) ** 2)) / (gains.length - 1)) };
}

export const mean = (numbers) => numbers.reduce((total, n) => total + n, 0) / numbers.length;
