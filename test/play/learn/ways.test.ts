import { describe, expect, it } from "vitest";
import { range, SetCard, SetDeck, seededRandom } from "../../../src/engine/index.ts";
import { lessonOf, nextWay } from "../../../src/play/learn/lessons.ts";
import { WAYS } from "../../../src/play/learn/way-names.ts";
import { bestLead } from "../../../src/play/learn/ways.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { featuresOf, isSet, setsIn } from "../../engine/set/oracle.ts";

const SEEDS = range(0, 25).map(String);
const FEATURES = ["count", "shape", "color", "fill"];

const setsAmong = (cards) => setsIn(cards).map((slots) => slots.map((slot) => cards[slot]));
const valueIn = (card, feature) => featuresOf(card)[FEATURES.indexOf(feature)];
const sorted = (cards) => cards.toSorted((a, b) => a - b);

/** The cards of each value of a feature, the smallest group first. */
const groupsBy = (cards, feature) =>
  [0, 1, 2]
    .map((value) => cards.filter((card) => valueIn(card, feature) === value))
    .sort((a, b) => a.length - b.length);

/** What each way's words say of its marks, checked without the app's code. */
const IS_AS_SAID = {
  third: ({ marked }) => marked.length === 2,
  common: ({ cards, marked, feature }) =>
    groupsBy(cards, feature).some((group) => `${group}` === `${marked}`) &&
    FEATURES.every((each) => groupsBy(cards, each)[2].length <= marked.length),
  rarest: ({ cards, marked, feature }) =>
    marked.length === 1 &&
    cards.filter((card) => valueIn(card, feature) === valueIn(marked[0], feature)).length === 1,
  count: ({ cards, marked, feature }) => {
    const left = cards.filter((card) => !marked.includes(card));
    const [, , largest] = groupsBy(cards, feature);
    return groupsBy(left, feature)[2].length === left.length && left.length === largest.length;
  },
  new: ({ marked, dealt }) => `${sorted(marked)}` === `${sorted(dealt)}`,
};

function expectAsSaid(lead, { cards, dealt }) {
  const facts = { cards: indexesOf(cards), dealt: indexesOf(dealt) };
  const [marked, feature] = [indexesOf(lead.marked), lead.split?.feature];
  expect(IS_AS_SAID[lead.way]({ ...facts, marked, feature }), JSON.stringify(facts)).toBe(true);
  for (const { value, cards: n } of lead.split?.groups ?? [])
    expect(facts.cards.filter((card) => valueIn(card, feature) === value - 1)).toHaveLength(n);
}

describe.each(WAYS)("the lesson in %s", (way) => {
  const lessons = SEEDS.map((seed) => lessonOf(way, seed));

  it("has twelve cards with one set, to which its marks and its last aid lead", () => {
    for (const exercise of lessons.flat()) {
      const cards = indexesOf(exercise.cards);
      const [set, ...others] = setsAmong(cards);
      expect([new Set(cards).size, others]).toEqual([12, []]);
      const { pair, isAnswered } = exercise.aids.at(-1);
      expect(isAnswered && indexesOf(pair).every((card) => set.includes(card))).toBe(true);
      for (const { lead } of exercise.aids.filter((aid) => aid.lead)) {
        expectAsSaid(lead, exercise);
        // A demonstration may begin with a pair that fails.
        if (!exercise.isShown)
          expect(indexesOf(lead.marked).some((card) => set.includes(card))).toBe(true);
      }
    }
  });

  it("shows a pair that fails before one that works, then gives less help", () => {
    for (const [shown, marked, ...alone] of lessons) {
      const cards = indexesOf(shown.cards);
      const works = shown.aids
        .filter(({ pair, isAnswered }) => pair && !isAnswered)
        .map(({ pair }) => cards.some((card) => isSet(...indexesOf(pair), card)));
      expect(works.join()).toMatch(/^(false,){1,2}true$/);
      const opening = ({ aids }) => aids.find(({ isUndealt }) => !isUndealt);
      expect(Object.keys(opening(marked))).toEqual(["lead"]);
      expect(alone.map(opening)).toEqual([{}, {}]);
    }
  });

  it("is the same for a seed, and fresh for another", () => {
    expect(lessonOf(way, "0")).toEqual(lessons[0]);
    const tables = lessons.flat().map(({ cards }) => `${indexesOf(cards)}`);
    expect(new Set(tables).size).toBe(tables.length);
  });
});

it("the old cards hold no set, wherever the lesson in new cards says so", () => {
  for (const { cards, dealt, aids } of SEEDS.flatMap((seed) => lessonOf("new", seed))) {
    const old = indexesOf(cards.filter((card) => !dealt.includes(card)));
    expect([aids[0].isUndealt, old.length, setsIn(old)]).toEqual([true, 9, []]);
  }
});

describe("the way that is claimed for a set", () => {
  const finds = range(0, 400).flatMap((n) => {
    const cards = [...new SetDeck(true, seededRandom(`T${n}`))].slice(0, 12);
    const layout = { cards, dealt: cards.slice(9) };
    return setsAmong(indexesOf(cards)).map((set) => ({
      layout,
      set,
      lead: bestLead(layout, set.map(SetCard.fromIndex)),
    }));
  });
  const claimed = finds.filter(({ lead }) => lead);

  it("is true of the table, and has a pair of the set among few", () => {
    for (const { layout, set, lead } of claimed) {
      expectAsSaid(lead, layout);
      const hits = lead.pairs.filter((pair) => indexesOf(pair).every((card) => set.includes(card)));
      expect(hits.length).toBeGreaterThan(0);
      expect((lead.pairs.length + 1) / (hits.length + 1)).toBeLessThanOrEqual(8);
    }
  });

  it("can be any of the five, and is there for nine sets in ten, but not for all", () => {
    expect(new Set(claimed.map(({ lead }) => lead.way))).toEqual(new Set(WAYS));
    expect(claimed.length / finds.length).toBeGreaterThan(0.9);
    expect(claimed.length / finds.length).toBeLessThan(1);
  });
});

it("the next lesson is the first that has not been finished", () => {
  const after = (...subjects) => nextWay(subjects.map((subject) => ({ subject })));
  expect([after(), after("third", "rarest", "g1/3"), after(...WAYS)]).toEqual([
    "third",
    "common",
    undefined,
  ]);
});
