// These assert at every move, where `expect` would take longer than the games.
import assert from "node:assert/strict";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Card, Game, range, seededRandom } from "../../../../src/engine/index.ts";
import { indexesOf, seededRuns } from "../../helpers.ts";
import { isMeld, ROLL } from "../helpers.ts";

/** Any move at all: often legal, often not. */
function anyMove({ hand, ranks }, random) {
  const held = hand[random(hand.length)];
  const stray = Card.fromIndex(random(4 * ranks));
  const kind = hand.filter((card) => card.rank === held.rank);
  const run = hand.filter((card) => card.suit === held.suit && Math.abs(card.rank - held.rank) < 2);
  const moves = [
    ROLL,
    ROLL,
    ...[held, held, stray].map((card) => ({ type: "discard", card })),
    ...[kind, run, [...kind, stray]].map((cards) => ({ type: "meld", cards })),
  ];
  return moves[random(moves.length)];
}

/** The rules, sharing no code with the engine. */
function isLegal({ phase, hand, stockSize }, move) {
  const holds = (card) => hand.some((own) => own.suit === card.suit && own.rank === card.rank);
  if (move.type === "roll") return phase !== "discard" || stockSize > 0;
  if (move.type === "discard") return phase === "discard" && holds(move.card);
  return phase === "meld" && move.cards.every(holds) && isMeld(move.cards);
}

/** Tries random moves until the game ends, and yields each with its outcome. */
function* positionsOf(game, playerSeed) {
  const random = seededRandom(playerSeed);
  let before = game.view();
  for (let step = 0; before.phase !== "over"; step++) {
    if (step > 20_000) expect.unreachable("the game does not end");
    const move = anyMove(before, random);
    const refusal = game.apply(move);
    const after = game.view();
    yield { before, move, refusal, after };
    before = after;
  }
}

/** Cards are shared between games, so views compare quickly by identity. */
function assertSameView(one, other) {
  const isSame = (a, b) =>
    Array.isArray(a) ? a.length === b.length && a.every((x, i) => isSame(x, b[i])) : a === b;
  if (!Object.keys(other).every((key) => isSame(one[key], other[key])))
    assert.deepEqual(one, other);
}

function forAllGames(check) {
  const property = fc.property(fc.integer({ min: 3, max: 99 }), fc.string(), fc.string(), check);
  const examples = [3, 13, 99].map((ranks) => [ranks, "DEAL", "PLAYER"]);
  fc.assert(property, { ...seededRuns(15), examples });
}

test("no card is lost or doubled", () => {
  forAllGames((ranks, seed, playerSeed) => {
    const { order } = Game.dealOf(ranks, seed);
    const wholeDeck = Uint16Array.from(range(0, 4 * ranks));
    for (const { after, refusal } of positionsOf(new Game(ranks, seed), playerSeed)) {
      if (refusal) continue;
      const stock = order.slice(order.length - after.stockSize);
      const all = indexesOf([...after.hand, ...after.gone, ...stock]);
      assert.deepEqual(new Uint16Array(all).sort(), wholeDeck);
    }
  });
});

test("at every number of ranks the game ends, within a round for each roll and each card", () => {
  for (const ranks of range(3, 100)) {
    const game = new Game(ranks, `END${ranks}`);
    for (const { after } of positionsOf(game, `PLAYER${ranks}`)) {
      if (after.hand.length === 0 || game.isOver()) assert.equal(after.phase, "over");
    }
    assert.equal(game.isOver(), true);
    const { dice, order } = Game.dealOf(ranks, `END${ranks}`);
    assert.deepEqual(game.view().hand, []);
    expect(game.view().round).toBeLessThanOrEqual(dice.length + order.length);
  }
});

test("just the illegal moves are refused, and they change nothing", () => {
  forAllGames((ranks, seed, playerSeed) => {
    for (const { before, move, refusal, after } of positionsOf(new Game(ranks, seed), playerSeed)) {
      assert.equal(refusal === undefined, isLegal(before, move));
      if (refusal) assertSameView(after, before);
    }
  });
});

test.each([
  ["the seed", (ranks, seed) => new Game(ranks, seed)],
  ["the seed's deal", (ranks, seed) => Game.fromDeal(Game.dealOf(ranks, seed))],
])("the legal moves, replayed from %s, give the same views", (_, open) => {
  forAllGames((ranks, seed, playerSeed) => {
    const [game, replay] = [new Game(ranks, seed), open(ranks, seed)];
    assert.deepEqual(replay.view(), game.view());
    for (const { move, refusal, after } of positionsOf(game, playerSeed)) {
      if (refusal) continue;
      replay.apply(move);
      assertSameView(replay.view(), after);
    }
  });
});

test("however it is played, a game draws the cards and rolls the dice of its deal", () => {
  forAllGames((ranks, seed, playerSeed) => {
    const { order, dice } = Game.dealOf(ranks, seed);
    const game = new Game(ranks, seed);
    assert.deepEqual(game.view().hand, order.splice(0, 7));
    for (const { move, refusal, after } of positionsOf(game, playerSeed)) {
      if (refusal || move.type !== "roll") continue;
      const die = order.length > 0 ? dice.shift() : 1;
      assert.equal(after.die, die);
      assert.deepEqual(after.drawn, order.splice(0, die === 1 ? 0 : die));
    }
  });
});
