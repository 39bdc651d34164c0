import {
  itemAt,
  judgeTriple,
  type PickFault,
  type Random,
  type SetCard,
} from "../../engine/index.ts";
import type { Level } from "./levels.ts";
import { makeQuestions, type Question } from "./questions.ts";

/** After this many wrong picks a hand shows the way, so nobody is ever stuck. */
const MISSES_BEFORE_HELP = 2;

/** A level being played. It can't be lost: a question stays until it is answered. */
export interface Attempt {
  questions: readonly Question[];
  /** Which question is being asked, from 0. */
  turn: number;
  /** A wrong pick stays, to be looked at, until the next tap. */
  picked: readonly SetCard[];
  misses: number;
  isHelped: boolean;
}

export interface AttemptView extends Question {
  /** The given cards, and then those picked. */
  row: SetCard[];
  fault: PickFault | undefined;
  /** The fewest cards of a wrong pick that have to go before it can be finished. */
  blamed: SetCard[];
  /** The picked cards but those. */
  held: SetCard[];
  isSolved: boolean;
  /** How many questions have been answered, and whether that is all of them. */
  solved: number;
  isComplete: boolean;
  /** The card to tap next, while help is on. */
  pointed: SetCard | undefined;
}

export function begin(level: Level, random: Random): Attempt {
  const questions = makeQuestions(level, random);
  return { questions, turn: 0, picked: [], misses: 0, isHelped: !!level.isShown };
}

export function viewOf({ questions, turn, picked, isHelped }: Attempt): AttemptView {
  const question = itemAt(questions, turn);
  const row = [...question.given, ...picked];
  const fault = row.length === 3 ? judgeTriple(row) : undefined;
  const isSolved = row.length === 3 && !fault;
  const solved = turn + Number(isSolved);
  const answer = nearestAnswer(question, picked);
  const isStray = (card: SetCard): boolean => !answer.includes(card);
  const blamed = fault ? picked.filter(isStray) : [];
  const held = picked.filter((card) => !blamed.includes(card));
  // A card that is in the way has to be put back first.
  const due = held.find(isStray) ?? answer.find((card) => !held.includes(card));
  const pointed = isHelped && !isSolved ? due : undefined;
  const isComplete = solved === questions.length;
  return { ...question, answer, row, fault, blamed, held, isSolved, solved, isComplete, pointed };
}

/** The answer with the most picked cards: the question's own, unless another has more. */
function nearestAnswer(question: Question, picked: readonly SetCard[]): SetCard[] {
  const overlap = (answer: SetCard[]): number => picked.filter((c) => answer.includes(c)).length;
  return completions(question.given, question.choices).reduce(
    (best, next) => (overlap(next) > overlap(best) ? next : best),
    question.answer,
  );
}

/** Every way to make a row into a set with some of the choices. */
function completions(row: SetCard[], choices: SetCard[]): SetCard[][] {
  if (row.length === 3) return judgeTriple(row) ? [] : [[]];
  return choices.flatMap((card, i) =>
    completions([...row, card], choices.slice(i + 1)).map((rest) => [card, ...rest]),
  );
}

/** Picks a card, or puts it back. After a wrong pick, it takes the place of those to blame. */
export function tap(attempt: Attempt, card: SetCard): Attempt {
  const { blamed, held, isSolved } = viewOf(attempt);
  if (isSolved) return attempt;
  const place = attempt.picked.findIndex((each) => blamed.includes(each));
  const more = held.toSpliced(place < 0 ? held.length : place, 0, card);
  const picked = held.includes(card) ? held.filter((each) => each !== card) : more;
  const misses = attempt.misses + Number(!!viewOf({ ...attempt, picked }).fault);
  return { ...attempt, picked, misses, isHelped: attempt.isHelped || misses >= MISSES_BEFORE_HELP };
}

/** Turns the hand on, and puts back any card that is not part of the answer. */
export function help(attempt: Attempt): Attempt {
  const { answer, isSolved } = viewOf(attempt);
  if (isSolved) return attempt;
  const picked = attempt.picked.filter((card) => answer.includes(card));
  return { ...attempt, picked, isHelped: true };
}

/** Goes on from a question that has been answered, if there is another. */
export function advance(attempt: Attempt): Attempt {
  const { isSolved, isComplete } = viewOf(attempt);
  if (!isSolved || isComplete) return attempt;
  return { ...attempt, turn: attempt.turn + 1, picked: [], misses: 0, isHelped: false };
}
