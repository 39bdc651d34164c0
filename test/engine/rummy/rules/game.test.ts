import { describe, expect, test } from "vitest";
import { Game } from "../../../../src/engine/index.ts";
import { cards, discard, meld, ROLL } from "../helpers.ts";

const HAND = "D1 D2 D3 C1 H1 C2 H2";
const STOCK = "S1 S2 C3 H3 S3";
const ALL_KINDS = ["D1 C1 H1 S1", "D2 C2 H2 S2", "D3 C3 H3 S3"].map(meld);

/** The deal of `HAND` and `STOCK` with these dice, after these legal moves. */
function gameAfter(dice, moves = []) {
  const game = Game.fromDeal({ order: cards(`${HAND} ${STOCK}`), dice });
  for (const move of moves) expect(game.apply(move)).toBeUndefined();
  return game;
}
const viewAfter = (dice, moves) => gameAfter(dice, moves).view();

test("a game opens with seven cards, waiting for a roll", () => {
  expect(viewAfter([2])).toEqual({
    ranks: 3,
    hand: cards(HAND),
    gone: [],
    phase: "roll",
    round: 0,
    die: undefined,
    stockSize: 5,
    drawn: [],
    melds: [],
    market: false,
    offer: [],
    toTake: 0,
    under: [],
  });
});

describe("a roll of 2 to 6", () => {
  test.each([
    [2, "S1 S2", 3],
    [3, "S1 S2 C3", 2],
    [4, "S1 S2 C3 H3", 1],
    [5, STOCK, 0],
    [6, STOCK, 0],
  ])("a %i draws %s", (die, drawn, stockSize) => {
    expect(viewAfter([die], [ROLL])).toMatchObject({
      hand: cards(`${HAND} ${drawn}`),
      drawn: cards(drawn),
      phase: "meld",
      round: 1,
      die,
      stockSize,
    });
  });

  test("allows several melds, kinds and runs", () => {
    expect(viewAfter([2], [ROLL, meld("D3 D1 D2"), meld("C1 S1")])).toMatchObject({
      hand: cards("H1 C2 H2 S2"),
      gone: cards("D3 D1 D2 C1 S1"),
      melds: [cards("D3 D1 D2"), cards("C1 S1")],
      phase: "meld",
      round: 1,
    });
  });

  test("allows none", () => {
    expect(viewAfter([2, 2], [ROLL, ROLL])).toMatchObject({ round: 2, drawn: cards("C3 H3") });
  });
});

describe("a roll of 1", () => {
  test("draws nothing", () => {
    const view = viewAfter([2, 1], [ROLL, ROLL]);
    expect(view).toMatchObject({ phase: "discard", die: 1, drawn: [], stockSize: 3 });
  });

  test("allows one discard", () => {
    expect(viewAfter([1], [ROLL, discard("D3")])).toMatchObject({
      hand: cards("D1 D2 C1 H1 C2 H2"),
      gone: cards("D3"),
      melds: [],
      phase: "roll",
      round: 1,
    });
  });

  test("allows none while the stock lasts", () => {
    expect(viewAfter([1, 2], [ROLL, ROLL])).toMatchObject({ round: 2, gone: [] });
  });

  test("is what every round gets once the stock is empty", () => {
    const view = viewAfter([6, 4, 4], [ROLL, ROLL, discard("D1"), ROLL]);
    expect(view).toMatchObject({ round: 3, die: 1, phase: "discard" });
  });
});

describe("the game ends the moment the hand is empty", () => {
  test("by melding in the round that empties the stock", () => {
    const view = viewAfter([5], [ROLL, ...ALL_KINDS]);
    expect(view).toMatchObject({ phase: "over", hand: [], round: 1 });
  });

  test("by melding with cards still in the stock", () => {
    const moves = [ROLL, meld("D1 D2 D3"), meld("C1 H1 S1"), meld("C2 H2 S2")];
    expect(viewAfter([2], moves)).toMatchObject({ phase: "over", round: 1, stockSize: 3 });
  });

  test("by discarding", () => {
    const moves = [ROLL, ...ALL_KINDS.slice(0, 2), ROLL, discard("D3")];
    expect(viewAfter([2, 1], moves)).toMatchObject({ phase: "over", round: 2 });
  });
});

test.each([
  ["a meld before the first roll", [2], [], meld("D1 C1"), "roll-first"],
  ["a discard before the first roll", [1], [], discard("D1"), "roll-first"],
  ["a meld on a 1", [1], [ROLL], meld("D1 C1"), "no-meld-on-a-one"],
  ["a discard on a 2", [2], [ROLL], discard("D1"), "discard-needs-a-one"],
  ["a second discard", [1], [ROLL, discard("D3")], discard("D1"), "roll-first"],
  ["a meld after a discard", [1], [ROLL, discard("D3")], meld("D1 C1"), "roll-first"],
  ["a discard from the stock", [1], [ROLL], discard("S3"), "card-not-in-hand"],
  ["a meld with a card from the stock", [2], [ROLL], meld("D3 S3"), "card-not-in-hand"],
  ["a meld that names a card twice", [2], [ROLL], meld("D1 C1 D1"), "card-named-twice"],
  ["a meld of nothing", [2], [ROLL], meld(""), "too-few-cards"],
  ["a run of two", [2], [ROLL], meld("D1 D2"), "run-too-short"],
  ["a run across suits", [2], [ROLL], meld("D1 C2 D3"), "mixed-ranks-and-suits"],
  ["adding to a meld", [2], [ROLL, meld("D1 C1")], meld("H1"), "too-few-cards"],
  ["laying a meld anew", [2], [ROLL, meld("D1 C1")], meld("D1 C1 H1"), "card-not-in-hand"],
  ["a meld after the last chance", [6], [ROLL, ROLL], meld("D1 C1"), "no-meld-on-a-one"],
  ["skipping the discard with no stock", [6], [ROLL, ROLL], ROLL, "must-discard"],
  ["a roll beyond the deal's dice", [2], [ROLL], ROLL, "no-dice-left"],
  ["a roll after the end", [6], [ROLL, ...ALL_KINDS], ROLL, "game-over"],
  ["an unknown move", [2], [ROLL], { type: "pass" }, "unknown-move"],
])("%s is refused, and changes nothing", (_, dice, moves, move, refusal) => {
  const game = gameAfter(dice, moves);
  const before = game.view();
  expect(game.apply(move)).toBe(refusal);
  expect(game.view()).toEqual(before);
});

test("changing a view or a move afterwards does not change the game", () => {
  const move = meld("D1 C1");
  const game = gameAfter([2], [ROLL, move]);
  const { hand, gone, drawn, melds } = game.view();
  for (const list of [move.cards, hand, gone, drawn, melds[0], melds]) list.pop();
  expect(game.view()).toEqual(viewAfter([2], [ROLL, meld("D1 C1")]));
});

describe("play", () => {
  test("returns the rounds, the last included", () => {
    const neverMelds = ({ phase, hand }) =>
      phase === "discard" ? { type: "discard", card: hand[0] } : ROLL;
    // One round draws the whole stock, and twelve more discard a card each.
    expect(gameAfter([6]).play(neverMelds)).toBe(13);
  });

  test("throws on an illegal move, saying why", () => {
    expect(() => gameAfter([6]).play(() => ROLL)).toThrow("must-discard");
  });
});
