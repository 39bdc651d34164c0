import {
  countSets,
  differences,
  itemAt,
  type Random,
  SetCard,
  SetDeck,
  shuffle,
  thirdCard,
} from "../../engine/index.ts";
import { featuresOf, KINDS, type Spot } from "./blind-spots.ts";
import type { DrillName } from "./drill-result.ts";

export const DRILL_MS = 60_000;

/** The `given` cards and some of the `choices` make exactly one set. */
export interface Question {
  given: SetCard[];
  choices: SetCard[];
}

const COMPLETIONS = 6;
const TABLE_SIZE = 9;
/** A named blind spot comes up this many times as often as a kind that the player sees well. */
const BLIND_SPOT_WEIGHT = 8;

export function makeQuestion(drill: DrillName, spots: readonly Spot[], random: Random): Question {
  const set = setOfKind(chooseKind(spots, random), random);
  const question = drill === "complete" ? pairToComplete(set, random) : tableAround(set, random);
  shuffle(question.choices, random);
  return question;
}

/** Kinds that the player takes less often than chance would come up more. */
function chooseKind(spots: readonly Spot[], random: Random): number {
  const tickets = KINDS.flatMap((kind) => {
    const spot = spots.find((each) => each.kind === kind);
    // Adding 10 to both keeps a few games from counting for much.
    const shortfall = spot ? (spot.expected + 10) / (spot.taken + 10) : 1;
    const weight = spot?.isBlind ? BLIND_SPOT_WEIGHT : Math.min(Math.max(shortfall, 1) ** 2, 3);
    return Array<number>(Math.round(4 * weight)).fill(kind);
  });
  return itemAt(tickets, random(tickets.length));
}

function setOfKind(kind: number, random: Random): [SetCard, SetCard, SetCard] {
  const first = SetCard.fromIndex(random(81));
  const wanted = featuresOf(kind).join();
  const second =
    shuffled(random).find((card) => differences([first, card]).join() === wanted) ?? first;
  return [first, second, thirdCard(first, second)];
}

/** The wrong choices are near misses, so that every feature has to be worked out. */
function pairToComplete([a, b, answer]: [SetCard, SetCard, SetCard], random: Random): Question {
  const around = (middle: SetCard): SetCard[] =>
    shuffled(random).filter((card) => differences([card, middle]).length <= 1);
  // They vary a decoy, not the answer, or the answer would stand out as the card most like the rest.
  const misses = around(itemAt(around(answer), 0)).filter(
    (card) => ![a, b, answer].some((own) => own.equals(card)),
  );
  return { given: [a, b], choices: [answer, ...misses].slice(0, COMPLETIONS) };
}

function tableAround(set: SetCard[], random: Random): Question {
  const choices = [...set];
  for (const card of shuffled(random)) {
    const fits = choices.length < TABLE_SIZE && !set.some((own) => own.equals(card));
    if (fits && countSets([...choices, card]) === 1) choices.push(card);
  }
  return { given: [], choices };
}

function shuffled(random: Random): SetCard[] {
  return [...new SetDeck(true, random)];
}
