import { expect, test } from "vitest";
import { coach, Game, range } from "../../../../src/engine/index.ts";
import { cards, discard, meld, namesOf, ROLL } from "../helpers.ts";
import { dealStarting, record } from "../solve/support.ts";
import { after, recordMarket, take, wayward } from "./support.ts";

// The stock is H3 S3 D4 C4 H4 S4 D3 C3 S2.
const deal = (...dice) => dealStarting("D1 C1 H1 S1 D2 C2 H2 H3 S3 D4 C4 H4 S4 D3 C3 S2", dice, 4);

test("a roll turns up two cards more, and those not taken go under in the order turned up", () => {
  const game = after(deal(2), [ROLL]);
  expect(game.view()).toMatchObject({
    phase: "take",
    offer: cards("H3 S3 D4 C4"),
    toTake: 2,
    stockSize: 5,
    drawn: [],
  });
  expect(game.apply(take("C4 S3"))).toBeUndefined();
  expect(game.view()).toMatchObject({
    phase: "meld",
    offer: [],
    toTake: 0,
    stockSize: 7,
    drawn: cards("S3 C4"),
    under: cards("H3 D4"),
  });
});

test("cards come round again, and the last are taken with no choice", () => {
  const game = after(deal(2, 4, 3), [ROLL, take("S3 C4"), ROLL]);
  expect([game.view().offer, game.view().under].map(namesOf)).toEqual(["H4 S4 D3 C3 S2 H3", "D4"]);
  game.apply(take("H4 S4 D3 H3"));
  game.apply(ROLL);
  expect(game.view()).toMatchObject({
    phase: "meld",
    drawn: cards("D4 C3 S2"),
    under: [],
    stockSize: 0,
  });
});

test("with one card more than the roll, one goes under", () => {
  const game = after(deal(2, 6), [ROLL, take("S3 C4"), ROLL, take("S4 D3 C3 S2 H3 D4")]);
  expect(game.view()).toMatchObject({ under: cards("H4"), stockSize: 1 });
});

test.each([
  [[], take("H3 S3"), "roll-first"],
  [[ROLL], ROLL, "take-first"],
  [[ROLL], meld("D1 C1"), "take-first"],
  [[ROLL], discard("D1"), "take-first"],
  [[ROLL], take("H3 D1"), "not-on-offer"],
  [[ROLL], { type: "take", cards: [null, 7] }, "not-on-offer"],
  [[ROLL], { type: "take" }, "unknown-move"],
  [[ROLL], take("H3 H3"), "card-named-twice"],
  [[ROLL], take("H3"), "wrong-take-count"],
  [[ROLL], take("H3 S3 D4"), "wrong-take-count"],
  [[ROLL, take("H3 S3")], take("D4 C4"), "not-on-offer"],
])("refusal %#: nothing changes", (moves, move, refusal) => {
  const game = after(deal(2, 2), moves);
  const before = game.view();
  expect(game.apply(move)).toBe(refusal);
  expect(game.view()).toEqual(before);
});

test("with market false it is the plain game, with nothing on offer", () => {
  const seeded = Game.dealOf(13, "A");
  const { views, moves } = record(seeded, coach);
  const game = new Game(13, "A", { market: false });
  expect(game.apply(take(""))).toBe("unknown-move");
  for (const [i, move] of moves.entries()) {
    expect(game.view()).toEqual(views[i]);
    expect(views[i]).toMatchObject({ market: false, offer: [], toTake: 0, under: [] });
    expect(coach(game.view())).toEqual(move);
    game.apply(move);
  }
});

test("a seed's dice last however it is played, and no card is lost", () => {
  for (const i of range(0, 40)) {
    const ranks = 3 + (i % 11);
    const { views } = recordMarket(Game.dealOf(ranks, `${i}`), wayward(coach, i, 80));
    for (const { hand, gone, offer, under, stockSize } of views) {
      const seen = [...hand, ...gone, ...offer, ...under];
      expect(new Set(seen).size).toBe(seen.length);
      expect(seen.length - under.length + stockSize).toBe(4 * ranks);
    }
  }
});
