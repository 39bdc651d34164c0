import { describe, expect, it } from "vitest";
import { differences, range, SetCard, seededRandom } from "../../../src/engine/index.ts";
import { advance, begin, help, tap, viewOf } from "../../../src/play/steps/attempt.ts";
import { LEVELS, nextLevel } from "../../../src/play/steps/levels.ts";
import { linesOf } from "../../../src/play/steps/lines.ts";
import { makeQuestions } from "../../../src/play/steps/questions.ts";

const SEEDS = range(0, 8).map(String);
const named = (id) => LEVELS.find((level) => level.id === id);
const start = (id) => begin(named(id), seededRandom("A"));
const isSet = (cards) =>
  ["count", "shape", "color", "fill"].every(
    (feature) => new Set(cards.map((card) => card[feature])).size !== 2,
  );

it("the ids that stars are stored under never change", () => {
  expect(LEVELS.map(({ id }) => id).join(" ")).toBe(
    "same different color shape count two twodiffer twocount twopair twofind " +
      "three threepair threefind threesix junior fill twofill four foursix classic",
  );
});

it("each feature is met alone before it is met with others", () => {
  const met = new Set();
  for (const { features } of LEVELS) {
    if (features.length === 1) met.add(features[0]);
    expect([...met]).toEqual(expect.arrayContaining([...features]));
  }
});

it("the next level is the first with no star", () => {
  expect(nextLevel(new Set(["same", "classic"])).id).toBe("different");
  expect(nextLevel(new Set(LEVELS.map(({ id }) => id)))).toBeUndefined();
});

describe.each(LEVELS)("$id", (level) => {
  it("asks what it says, and the same for the same seed", () => {
    for (const seed of SEEDS) {
      const questions = makeQuestions(level, seededRandom(seed));
      expect(makeQuestions(level, seededRandom(seed))).toEqual(questions);
      const sets = questions.map(({ given, answer }) => [...given, ...answer]);
      expect(sets.every(isSet)).toBe(true);
      expect(sets.map((set) => differences(set).length)).toEqual(level.differing);
      for (const { given, choices, answer } of questions) {
        expect([given.length, new Set(choices).size]).toEqual([level.given, level.choices]);
        expect(choices).toEqual(expect.arrayContaining(answer));
        expect(level.features).toEqual(expect.arrayContaining(differences([...given, ...choices])));
      }
    }
  });

  it("is finished by tapping at random, and following the hand once it shows", () => {
    for (const seed of SEEDS) {
      const random = seededRandom(seed);
      let attempt = begin(level, random);
      for (let taps = 0; taps < 200 && !viewOf(attempt).isComplete; taps++) {
        const { pointed, choices } = viewOf(attempt);
        attempt = advance(tap(attempt, pointed ?? choices[random(choices.length)]));
      }
      expect(viewOf(attempt).isComplete).toBe(true);
      expect(isSet(viewOf(attempt).row)).toBe(true);
    }
  });
});

describe("an attempt", () => {
  it("keeps its question after a wrong pick, and points after two", () => {
    const fresh = start("three");
    const { choices, answer } = viewOf(fresh);
    const wrong = choices.find((card) => card !== answer[0]);
    const once = advance(tap(fresh, wrong));
    expect(viewOf(once)).toMatchObject({ choices, solved: 0, pointed: undefined });
    expect(viewOf(tap(once, wrong)).pointed).toBe(answer[0]);
  });

  it("shows only the first answer of a new task, and takes no taps on a set", () => {
    const fresh = start("same");
    const { pointed, choices } = viewOf(fresh);
    const solved = tap(fresh, pointed);
    for (const card of choices) expect(tap(solved, card)).toBe(solved);
    expect(viewOf(advance(solved))).toMatchObject({ solved: 1, pointed: undefined });
  });

  it("puts a card back at a second tap, and a stray one at a hint", () => {
    const fresh = start("threesix");
    const { choices, answer } = viewOf(fresh);
    const stray = choices.find((card) => !answer.includes(card));
    const two = tap(tap(fresh, stray), answer[0]);
    expect(tap(two, stray).picked).toEqual([answer[0]]);
    expect(viewOf(help(two))).toMatchObject({ row: [answer[0]], pointed: answer[1] });
  });
});

describe("a wrong pick", () => {
  const [a, b, c, stray] = ["1111", "1231", "1321", "1311"].map(
    (digits) => new SetCard(...Array.from(digits, Number)),
  );
  const after = (given, taps) => {
    const answer = [a, b, c].slice(given.length);
    const questions = [{ given, answer, choices: [...answer, stray] }];
    return viewOf(taps.reduce(tap, { questions, turn: 0, picked: [], misses: 0 }));
  };

  it("is pictured as its odd feature, and what would mend it", () => {
    expect(linesOf(["color", "shape"], after([a, b], [stray]))).toEqual([
      { feature: "color", values: [1, 3, 1], holds: false, marked: 2 },
      { feature: "color", values: [1, 3, 2], holds: true, marked: 2 },
    ]);
  });

  it("is blamed on the card that is not in the set, which the next tap replaces", () => {
    expect(after([], [a, stray, b])).toMatchObject({ blamed: [stray], held: [a, b] });
    expect(after([], [a, stray, b, c])).toMatchObject({ row: [a, c, b], isSolved: true });
    expect(after([], [a, stray, b, a]).row).toEqual([b]);
  });
});
