import { describe, expect, it } from "vitest";
import { selectionFault } from "../../src/play/set/hints.ts";
import {
  aMiss,
  aSet,
  CLASSIC,
  handOf,
  logOf,
  rummyWhere,
  selectionOf,
  start,
  TWELVE,
  tableOf,
  viewOf,
} from "./support/games.ts";

function tap(session, ...cards) {
  for (const card of cards) session.tap(card);
}

describe.each([CLASSIC, TWELVE])("in $mode", (options) => {
  it("a second tap lets go of a card", () => {
    const session = start(options);
    const [a, b] = tableOf(session);
    tap(session, a, b, a);
    expect(selectionOf(session)).toEqual([b]);
  });

  it("the third card takes a set at once, and the next tap counts", () => {
    const session = start(options);
    const set = aSet(session);
    const other = tableOf(session).find((card) => !set.includes(card));
    tap(session, ...set, other);
    expect(logOf(session)).toMatchObject([{ type: "pick", cards: set }]);
    expect(selectionOf(session)).toEqual([other]);
  });

  it("a tap on a card that has just left does nothing", () => {
    const session = start(options);
    const set = aSet(session);
    tap(session, ...set, set[2]);
    expect(selectionOf(session)).toEqual([]);
  });
});

describe("three cards that are no set", () => {
  it("are a miss in Classic, with its reason, and stay on the table", () => {
    const session = start(CLASSIC);
    const table = tableOf(session);
    tap(session, ...aMiss(session));
    expect(viewOf(session)).toMatchObject({ misses: 1, last: { fault: { kind: "two-and-one" } } });
    expect(selectionOf(session)).toEqual([]);
    expect(tableOf(session)).toEqual(table);
  });

  it("stay selected in Twelve, until a fourth starts afresh", () => {
    const session = start(TWELVE);
    const miss = aMiss(session);
    tap(session, ...miss);
    expect(selectionOf(session)).toEqual(miss);
    expect(viewOf(session).misses).toBe(0);
    expect(selectionFault(session).value).toMatchObject({ kind: "two-and-one" });
    tap(session, tableOf(session)[11]);
    expect(selectionOf(session)).toEqual([tableOf(session)[11]]);
    expect(logOf(session)).toEqual([]);
  });

  it("can be swapped in Twelve only", () => {
    const [twelve, classic] = [start(TWELVE), start(CLASSIC)];
    const cards = aMiss(twelve);
    expect(twelve.play({ type: "swap", cards })).toBeUndefined();
    expect(tableOf(twelve).filter((card) => cards.includes(card))).toEqual([]);
    expect(classic.play({ type: "swap", cards: aMiss(classic) })).toBe("cannot-swap");
  });
});

describe("in Rummy", () => {
  it("taps gather cards for a meld", () => {
    const session = rummyWhere((view) => view.phase === "meld");
    const [a, b, c, d] = handOf(session);
    tap(session, d, a, b, c, a);
    expect(selectionOf(session)).toEqual([d, b, c]);
  });

  it("on a 1 a tap moves the selection", () => {
    const session = rummyWhere((view) => view.phase === "discard");
    const [a, b] = handOf(session);
    tap(session, a, b);
    expect(selectionOf(session)).toEqual([b]);
  });
});
