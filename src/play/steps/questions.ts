import {
  differences,
  itemAt,
  type Random,
  SetCard,
  SetDeck,
  shuffle,
  thirdCard,
} from "../../engine/index.ts";
import type { Level } from "./levels.ts";

export interface Question {
  given: SetCard[];
  choices: SetCard[];
  /** Choices that make a set with the given cards. Others may too, and count as well. */
  answer: SetCard[];
}

/** No two questions of a level have the same answer, and a lone answer moves from place to place. */
export function makeQuestions(level: Level, random: Random): Question[] {
  const questions: Question[] = [];
  while (questions.length < level.differing.length) {
    const question = makeQuestion(level, itemAt(level.differing, questions.length), random);
    const last = questions.at(-1);
    const isRepeat = questions.some(({ answer }) => answer.join() === question.answer.join());
    if (!isRepeat && (!last || placesIn(last) !== placesIn(question))) questions.push(question);
  }
  return questions;
}

function placesIn({ choices, answer }: Question): string {
  return choices.map((card) => answer.includes(card)).join();
}

function makeQuestion(level: Level, differing: number, random: Random): Question {
  const deck = deckOf(level, random);
  const first = itemAt(deck, random(deck.length));
  // With one feature in play, three cards that are all the same are copies of one.
  const second = deck.find((card) => distance(first, card) === differing) ?? first;
  const third = thirdCard(first, second);
  const set = [first, second, third];
  const [given, answer] = [set.slice(0, level.given), set.slice(level.given)];

  const taken = level.features.length > 1 ? set : answer;
  const others = deck.filter((card) => !taken.includes(card));
  // A near miss is wrong in one feature alone, so one picture can explain it.
  if (answer.length === 1) others.sort((a, b) => distance(third, a) - distance(third, b));
  const choices = [...answer, ...others].slice(0, level.choices);
  shuffle(choices, random);
  return { given, choices, answer };
}

/** Shuffled. What is not in play is as plain as it can be: one solid symbol, of any look. */
function deckOf({ features }: Level, random: Random): SetCard[] {
  const plain = new SetCard(1, random(3) + 1, random(3) + 1, 1);
  return [...new SetDeck(true, random)].filter((card) =>
    differences([plain, card]).every((feature) => features.includes(feature)),
  );
}

function distance(a: SetCard, b: SetCard): number {
  return differences([a, b]).length;
}
