// What sets Ghost, Shuffle, Memory, Mega and Quad apart. Whole games are in test/play/set/.
import { describe, expect, test } from "vitest";
import {
  Ghost,
  judgePick,
  Mega,
  MegaCard,
  Memory,
  Quad,
  QuadCard,
  range,
  SET_MODES,
  SetCard,
  SetGame,
  Shuffle,
  seededRandom,
  setCardAt,
  shuffle,
} from "../../../../src/engine/index.ts";
import { indexesOf, sorted } from "../../helpers.ts";
import { replace, seededDeck, tableOf } from "../helpers.ts";
import { choices, isPick, third } from "../oracle.ts";

const MEGA = range(81, 324);
const QUAD = range(324, 388);
/** Every choice among the cards with these indexes that the mode accepts. */
const picksAmong = (mode, indexes) =>
  choices(indexes.map(setCardAt), mode.pickSize, (cards) => !mode.judge(cards));

function* samples(deck, size, count) {
  const random = seededRandom("samples");
  for (const _ of range(0, count)) {
    const cards = [...deck];
    shuffle(cards, random);
    yield cards.slice(0, size);
  }
}

test("every card of every deck has an index of its own", () => {
  expect(indexesOf(range(0, 388).map(setCardAt))).toEqual(range(0, 388));
  expect(new MegaCard(1, 1, 1, 1, 1).equals(new SetCard(1, 1, 1, 1))).toBe(false);
  expect(new QuadCard(4, 4, 4).equals(setCardAt(387))).toBe(true);
});

test.each([
  ["ghost", range(0, 81)],
  ["mega", MEGA],
  ["quad", QUAD],
])("%s gives a true reason for every wrong pick", (name, deck) => {
  const mode = SET_MODES[name];
  for (const indexes of samples(deck, mode.pickSize, 1500)) {
    const cards = indexes.map(setCardAt);
    const fault = judgePick(mode, cards);
    expect(!fault).toBe(isPick(name, indexes, []));
    if (!fault) continue;
    const values = cards.map((card) => card[fault.feature]);
    const told = fault.shares?.flatMap((share) => Array(share.cards).fill(share.value)) ?? [
      ...Array(mode.pickSize - 1).fill(fault.most),
      fault.odd,
    ];
    expect(sorted(told)).toEqual(sorted(values));
    const split = sorted([...new Set(values)].map((v) => values.filter((x) => x === v).length));
    const allowed = ["3", "111", "4", "22", "1111", "6", "33", "222", "114"];
    expect(allowed).not.toContain(split.join(""));
  }
});

describe("Ghost", () => {
  test("names the missing card of each pair, which make a set however the six are paired", () => {
    const game = new SetGame(seededDeck("S2"), Ghost);
    const pick = game.getPicks()[0].map((slot) => tableOf(game)[slot]);
    for (const [a, b, c, d, e, f] of samples(pick, 6, 30)) {
      const missing = indexesOf(Ghost.missing([a, b, c, d, e, f].map(setCardAt)));
      expect(missing).toEqual([third(a, b), third(c, d), third(e, f)]);
      expect(third(missing[0], missing[1])).toBe(missing[2]);
    }
  });
});

describe("Shuffle", () => {
  test("its reshuffle never changes, or saved games would not replay", () => {
    const game = new SetGame(seededDeck("S2"), Shuffle);
    replace(game, game.getPicks()[0]);
    expect(tableOf(game)).toEqual([41, 20, 73, 60, 5, 28, 4, 79, 58, 16, 10, 3]);
  });

  test("deals from the deck and the rest of the old table alike", () => {
    let stayed = 0;
    for (const seed of range(0, 400)) {
      const game = new SetGame(seededDeck(`S${seed}`), Shuffle);
      const before = tableOf(game).slice(0, 12);
      replace(game, game.getPicks()[0]);
      stayed += tableOf(game).filter((card) => before.includes(card)).length;
    }
    // Each of the nine has 12 chances in 78 of coming straight back.
    expect(stayed / 400).toBeCloseTo((9 * 12) / 78, 0.5);
  });
});

describe("Memory", () => {
  test("a card that is up can't be turned back", () => {
    const game = new SetGame(seededDeck("S2"), Memory);
    game.setSelected(0, true);
    expect([game.setSelected(0, false), game.isSelected(0)]).toEqual([false, true]);
  });
});

describe("Mega", () => {
  test("its deck holds 9,801 sets", () => {
    expect(picksAmong(Mega, MEGA)).toHaveLength(9801);
  });
});

describe("Quad", () => {
  test("its deck holds 10,416 picks, and any three cards complete exactly one", () => {
    const picks = picksAmong(Quad, QUAD).map(indexesOf);
    expect(picks).toHaveLength(10_416);
    const triples = picks.flatMap((pick) => choices(pick, 3).map(String));
    expect([triples.length, new Set(triples).size]).toEqual(Array(2).fill((64 * 63 * 62) / 6));
  });

  test("ten cards, taken at random, always hold a pick", () => {
    for (const ten of samples(QUAD, 10, 500)) expect(picksAmong(Quad, ten)).not.toEqual([]);
  });
});
