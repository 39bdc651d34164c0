import { expect, it } from "vitest";
import { differences, seededRandom } from "../../../src/engine/index.ts";
import { KINDS, kindOf, spotsOf } from "../../../src/play/set/blind-spots.ts";
import { makeQuestion } from "../../../src/play/set/drills.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { setsIn } from "../../engine/set/oracle.ts";

function questions(drill, count, spots = []) {
  const random = seededRandom(drill);
  return Array.from({ length: count }, () => makeQuestion(drill, spots, random));
}

/** Every set that holds the given cards. */
function answersTo({ given, choices }) {
  const cards = [...given, ...choices];
  return setsIn(indexesOf(cards))
    .map((slots) => slots.map((slot) => cards[slot]))
    .filter((set) => given.every((card) => set.includes(card)));
}

it.each([
  ["complete", 2, 6],
  ["only", 0, 9],
])("%s has exactly one answer, of any kind and in any place", (drill, given, choices) => {
  const [kinds, places] = [new Set(), new Set()];
  for (const question of questions(drill, 200)) {
    expect(question.given).toHaveLength(given);
    expect(new Set(indexesOf([...question.given, ...question.choices])).size).toBe(given + choices);
    const answers = answersTo(question);
    expect(answers).toHaveLength(1);
    kinds.add(kindOf(answers[0]));
    for (const card of answers[0].slice(given)) places.add(question.choices.indexOf(card));
  }
  expect([kinds.size, places.size]).toEqual([15, choices]);
});

it("does not give the answer away as the card most like the others", () => {
  const guessed = questions("complete", 300).filter((question) => {
    const distance = (card) =>
      question.choices.flatMap((other) => differences([card, other])).length;
    const [guess] = question.choices.toSorted((a, b) => distance(a) - distance(b));
    return answersTo(question)[0].includes(guess);
  });
  expect(guessed.length / 300).toBeLessThan(0.25);
});

it("asks most about a blind spot, and more about a kind that is passed over", () => {
  const spots = [
    { kind: 15, taken: 20, expected: 60, isBlind: true },
    { kind: 3, taken: 2, expected: 12, isBlind: false },
    { kind: 1, taken: 40, expected: 20, isBlind: false },
  ];
  const kinds = questions("complete", 1000, spots).map((each) => kindOf(answersTo(each)[0]));
  const share = (kind) => kinds.filter((each) => each === kind).length / kinds.length;
  // The weights are 8, 3 and thirteen of 1.
  expect(share(15)).toBeCloseTo(8 / 24, 1);
  expect(share(3)).toBeCloseTo(3 / 24, 1);
  expect(share(1)).toBeGreaterThan(0.02);
});

it("asks most about a broad blind spot, and still about the other sets", () => {
  const colourDiffers = { kinds: KINDS.filter((kind) => kind % 2 === 1) };
  const spots = spotsOf(
    KINDS.map((kind) => [kind, 4, 2, 2, 1, 0]),
    [colourDiffers],
  );
  const kinds = questions("complete", 500, spots).map((each) => kindOf(answersTo(each)[0]));
  // The weights are eight of 8 and seven of 1.
  expect(kinds.filter((kind) => kind % 2 === 1).length / kinds.length).toBeCloseTo(64 / 71, 1);
});
