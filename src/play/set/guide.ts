// The help in Set's guided game. It fades with each find, and so follows from the table alone.

import { type AnySetCard, differences } from "../../engine/index.ts";
import type { SetView } from "./match.ts";

export const GUIDED_FINDS = 3;
/** How many of the finds begin with two cards chosen for the player. */
const GIVEN_FINDS = 2;

export interface Guidance {
  /** The cards that are chosen already. */
  given: readonly number[];
  /** Cards that are ruled out. */
  dimmed: readonly AnySetCard[];
}

/** First a pair and a few cards to choose from, then a pair alone, and then nothing. */
export function guidanceFor(view: SetView): Guidance | undefined {
  const { found, table } = view;
  const [a, b] = easiestFirst(view)[0] ?? [];
  if (found.length >= GIVEN_FINDS || !a || !b) return undefined;
  const isRuledOut = (card: AnySetCard | null): card is AnySetCard =>
    found.length === 0 && !!card && card.color !== a.color;
  return { given: [a.getCardIndex(), b.getCardIndex()], dimmed: table.filter(isRuledOut) };
}

/** The table's picks, those that differ in the fewest features first, each counting upwards. */
export function easiestFirst({ picks }: SetView): AnySetCard[][] {
  return picks
    .map((pick) => pick.toSorted((a, b) => a.count - b.count))
    .sort((a, b) => differences(a).length - differences(b).length);
}
