import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Deck, range, seededRandom } from "../../../../src/engine/index.ts";
import { expectOutOfRange, indexesOf, sorted } from "../../helpers.ts";
import { card, namesOf, pile } from "../helpers.ts";

describe("a new deck", () => {
  test("is empty by default", () => {
    expect([new Deck().size(), new Deck().hasCards()]).toEqual([0, false]);
  });

  test("runs rank by rank, with suits 0 to 3 in each", () => {
    expect(namesOf(new Deck(2))).toBe("D1 C1 H1 S1 D2 C2 H2 S2");
  });

  test.each([1, 13, 99])("of %i ranks has four cards to each", (ranks) => {
    expect([new Deck(ranks).size(), new Deck(ranks).hasCards()]).toEqual([4 * ranks, true]);
  });

  test.each([0, 100, 2.5, NaN])("cannot have %s ranks", (ranks) => {
    expectOutOfRange(() => new Deck(ranks), ranks, "1 to 99");
  });
});

describe("queries", () => {
  test("get counts from the first card", () => {
    expect(pile("D1 H7 S2").get(2)).toEqual(card("S2"));
  });

  test.each([-1, 3, 0.5])("position %s is out of range", (position) => {
    expectOutOfRange(() => pile("D1 H7 S2").get(position), position, "0 to 2");
  });

  test("contains and containsAll go by value", () => {
    const deck = pile("D1 H7 S2");
    expect(["H7", "H2"].map((name) => deck.contains(card(name)))).toEqual([true, false]);
    const others = ["S2 D1", "", "S2 D2"].map(pile);
    expect(others.map((other) => deck.containsAll(other))).toEqual([true, true, false]);
  });

  test("toString lists the cards", () => {
    expect(pile("D1 H7").toString()).toBe("Deck [{0,1},{2,7}]");
    expect(new Deck().toString()).toBe("Deck []");
  });
});

describe("adding and removing", () => {
  test("add appends", () => {
    const deck = pile("H7");
    deck.add(card("D1"));
    expect(namesOf(deck)).toBe("H7 D1");
  });

  test("addAll appends, and empties the other pile", () => {
    const [deck, other] = [pile("H7"), pile("S2 D1")];
    deck.addAll(other);
    expect([deck, other].map(namesOf)).toEqual(["H7 S2 D1", ""]);
  });

  test("removeFirst and removeLast return their card", () => {
    const deck = pile("D1 H7 S2");
    expect(namesOf([deck.removeFirst(), deck.removeLast()])).toBe("D1 S2");
    expect(namesOf(deck)).toBe("H7");
  });

  test.each(["removeFirst", "removeLast"])("%s throws when empty", (method) => {
    expect(() => new Deck()[method]()).toThrow("empty");
  });

  test("remove takes only the first equal card, and says whether there was one", () => {
    const deck = pile("H7 D1 H7");
    expect([deck.remove(card("H7")), deck.remove(card("S2"))]).toEqual([true, false]);
    expect(namesOf(deck)).toBe("D1 H7");
  });

  test("removeAll takes every equal card, and leaves the other pile", () => {
    const [deck, other] = [pile("H7 D1 H7 S2"), pile("S2 H7 C9")];
    deck.removeAll(other);
    expect([deck, other].map(namesOf)).toEqual(["D1", "S2 H7 C9"]);
  });

  test.each([
    [0, "", "D1 H7 S2"],
    [2, "S2 H7", "D1"],
    [3, "S2 H7 D1", ""],
    [4, "S2 H7 D1", ""],
  ])("deal(%i) gives %j and leaves %j", (count, dealt, left) => {
    const deck = pile("D1 H7 S2");
    expect([deck.deal(count), deck].map(namesOf)).toEqual([dealt, left]);
  });

  test.each([-1, 1.5, NaN])("deal(%s) is out of range, and deals nothing", (count) => {
    const deck = pile("D1 H7 S2");
    expectOutOfRange(() => deck.deal(count), count, "0 up");
    expect(namesOf(deck)).toBe("D1 H7 S2");
  });
});

test.each([
  ["", false, false],
  ["H7", false, false],
  ["H7 D7", true, false],
  ["S7 H7 D7 C7", true, false],
  ["H7 D7 D8", false, false],
  ["H7 H7", false, false],
  ["H7 D7 H7", false, false],
  ["H7 H8", false, false],
  ["H9 H7 H8", false, true],
  ["H11 H8 H10 H9", false, true],
  ["H7 H8 H10", false, false],
  ["H7 H8 S9", false, false],
  ["H7 H7 H9", false, false],
  ["H7 H8 H9 H9", false, false],
  ["H12 H13 H1", false, false],
  ["H98 H99 H1", false, false],
])("%j: isKind %s, isSeq %s, and neither reorders it", (names, isKind, isSeq) => {
  const deck = pile(names);
  expect([deck.isKind(), deck.isSeq(), namesOf(deck)]).toEqual([isKind, isSeq, names]);
});

describe("ordering", () => {
  const MIXED = "S2 D10 H2 D2 S1";
  const BY_SUIT = "D2 D10 H2 S1 S2";
  const BY_RANK = "S1 D2 H2 S2 D10";

  test.each([
    ["sortBySuit", BY_SUIT],
    ["sortByRank", BY_RANK],
  ])("%s breaks ties by the other attribute", (method, names) => {
    const deck = pile(MIXED);
    deck[method]();
    expect(namesOf(deck)).toBe(names);
  });

  test("print writes the pile by suit, then by rank, and leaves it by rank", () => {
    const deck = pile(MIXED);
    const lines = [];
    deck.print((line) => lines.push(line));
    expect(lines).toEqual([BY_SUIT, BY_RANK].map((names) => pile(names).toString()));
    expect(namesOf(deck)).toBe(BY_RANK);
  });

  test("print writes to the console by default", () => {
    const log = vi.spyOn(console, "log").mockImplementation(() => {});
    onTestFinished(() => log.mockRestore());
    pile("D1").print();
    expect(log.mock.calls).toEqual([["Deck [{0,1}]"], ["Deck [{0,1}]"]]);
  });

  test.each([
    ["with a seed", seededRandom("MIX")],
    ["without one", undefined],
  ])("shuffle permutes %s", (_, random) => {
    const deck = new Deck(13);
    deck.shuffle(random);
    expect(indexesOf(deck)).not.toEqual(range(0, 52));
    expect(sorted(indexesOf(deck))).toEqual(range(0, 52));
  });
});

test("toArray gives a copy, the top card last", () => {
  const deck = pile("H7 S2");
  deck.toArray().pop();
  expect(namesOf(deck.toArray())).toBe("H7 S2");
});
