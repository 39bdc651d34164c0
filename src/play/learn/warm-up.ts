// A slow find's table as a warm-up shows it.

import {
  countSets,
  differences,
  FEATURES,
  itemAt,
  type Random,
  SetCard,
  SetDeck,
  seededRandom,
  shuffle,
} from "../../engine/index.ts";
import { type Exercise, hintsFor } from "./exercise.ts";
import type { SlowFind } from "./slow-finds.ts";
import { bestLead, type Cards, holds, isIn } from "./ways.ts";

/** Plain data, which the worker can send. Cards are their indexes. */
export interface WarmUpTable extends Pick<SlowFind, "time" | "target"> {
  subject: string;
  cards: number[];
  set: number[];
}

export function subjectOf(game: string, { n }: SlowFind): string {
  return `${game}/${n}`;
}

export function gameOf(subject: string): string {
  return subject.replace(/\/.*/, "");
}

export function tableOf(subject: string, find: SlowFind): WarmUpTable {
  const { time, target } = find;
  return { subject, time, target, cards: indexes(withoutSpent(find)), set: indexes(find.set) };
}

/** Swaps each feature's values among themselves, and shuffles the places. Sets stay sets, of the same kinds. */
export function disguise(table: WarmUpTable, random: Random): Exercise {
  const original = table.cards.map(SetCard.fromIndex);
  const varying = differences(original);
  const swaps = FEATURES.map((feature) => {
    const values = [1, 2, 3];
    // Junior's cards stay solid.
    if (varying.includes(feature)) shuffle(values, random);
    return values;
  });
  const swap = (card: SetCard): SetCard => {
    const [color = 1, shape = 1, count = 1, fill = 1] = FEATURES.map((feature, i) =>
      itemAt(itemAt(swaps, i), card[feature] - 1),
    );
    return new SetCard(count, shape, color, fill);
  };
  const layout = { cards: original.map(swap), dealt: [] };
  shuffle(layout.cards, random);
  const set = table.set.map(SetCard.fromIndex).map(swap);
  return { ...layout, isShown: false, aids: hintsFor(set, bestLead(layout, set)) };
}

/** Breaks each set that had been found already, with a card that makes none, or the easy ones would do. */
function withoutSpent({ cards, set, spent }: SlowFind): Cards {
  const spare = [...new SetDeck(true, seededRandom(indexes(cards).join()))];
  let table = cards;
  for (const found of spent) {
    if (!isIn(found, table)) continue;
    const gone = found.find((card) => !holds(set, card));
    const rest = table.filter((card) => !card.equals(gone));
    const filler = spare.find(
      (card) => !holds([...cards, ...rest], card) && countSets([...rest, card]) === countSets(rest),
    );
    table = table.flatMap((card) => (card.equals(gone) ? (filler ?? []) : card));
  }
  return table;
}

function indexes(cards: Cards): number[] {
  return cards.map((card) => card.getCardIndex());
}
