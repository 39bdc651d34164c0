import { describe, expect, it } from "vitest";
import { handOf, logOf, rummyWhere, stateOf, viewOf } from "../support/games.ts";

const lonersIn = (hand) =>
  hand.filter((card) => hand.every((other) => other === card || other.rank !== card.rank));

describe("Go out", () => {
  it("is on offer when no card is alone in its rank, and ends the game in one move", () => {
    const session = rummyWhere(({ phase, hand }) => phase === "meld" && !lonersIn(hand).length);
    const { round, canGoOut } = viewOf(session);
    expect(canGoOut).toBe(true);
    session.play({ type: "kinds" });
    expect(stateOf(session).result).toMatchObject({ finished: true, tally: { rounds: round } });
  });

  it("is not on offer on a 1", () => {
    const session = rummyWhere(({ die, hand }) => die === 1 && !lonersIn(hand).length);
    expect(viewOf(session)).toMatchObject({ canGoOut: false, canLayKinds: false, canMeld: false });
    expect(session.play({ type: "kinds" })).toBe("no-meld-on-a-one");
  });
});

describe("Lay kinds", () => {
  it("leaves just the cards that are alone in their rank, and is one step to undo", () => {
    const session = rummyWhere(({ phase, hand }) => phase === "meld" && hand.length > 15);
    const before = viewOf(session);
    expect(before).toMatchObject({ canLayKinds: true, canGoOut: false });
    session.play({ type: "kinds" });
    expect(viewOf(session).hand).toEqual(lonersIn(before.hand));
    expect(viewOf(session).melds.length).toBeGreaterThan(1);
    expect(session.play({ type: "kinds" })).toBe("no-kinds");
    session.undo();
    expect(viewOf(session)).toEqual(before);
  });

  it("leaves a run for the player to find", () => {
    const session = rummyWhere((view) => view.canMeld && !view.canLayKinds, 30);
    const hand = handOf(session);
    const low = hand.find((card) => hand.includes(card + 4) && hand.includes(card + 8));
    expect(session.play({ type: "kinds" })).toBe("no-kinds");
    expect(session.play({ type: "meld", cards: [low, low + 4] })).toBe("run-too-short");
    expect(session.play({ type: "meld", cards: [low + 8, low, low + 4] })).toBeUndefined();
  });
});

describe("Play out", () => {
  it("counts a round for each card in hand, as one move", () => {
    const session = rummyWhere((view) => view.stockSize === 0);
    const { round, hand } = viewOf(session);
    session.play({ type: "playOut" });
    expect(stateOf(session).result.tally.rounds).toBe(round + hand.length);
    expect(logOf(session)).toHaveLength(round + 1);
  });

  it("uses the discard of a round that has begun", () => {
    const session = rummyWhere((view) => view.stockSize === 0 && view.phase === "discard");
    const { round, hand } = viewOf(session);
    session.play({ type: "playOut" });
    expect(stateOf(session).result.tally.rounds).toBe(round + hand.length - 1);
  });

  it("is refused while the deck has cards", () => {
    const session = rummyWhere((view) => view.stockSize === 1);
    expect(session.play({ type: "playOut" })).toBe("stock-not-empty");
  });
});

it("a discard is exactly one card of the hand", () => {
  const session = rummyWhere((view) => view.phase === "discard");
  for (const cards of [[], [400], handOf(session).slice(0, 2)]) {
    expect(session.play({ type: "discard", cards })).toBe("card-not-in-hand");
  }
});
