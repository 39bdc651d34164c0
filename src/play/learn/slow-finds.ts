import {
  type AnySetCard,
  itemAt,
  SET_MODES,
  SetCard,
  type SetModeName,
} from "../../engine/index.ts";
import { penaltyFor } from "../set/description.ts";
import type { SetOptions } from "../set/kind.ts";
import type { Search } from "../set/review.ts";
import { bestLead, type Cards, holds, type Layout, type Lead } from "./ways.ts";

/** A find is slow from twice its game's usual time, within these milliseconds. */
const SLOW = { least: 8000, most: 30_000 };
/** The same for quick, which is the usual time itself. */
const QUICK = { least: 6000, most: 20_000 };

export interface SlowFind extends Layout {
  /** Which of the game's finds it is, from 1. */
  n: number;
  set: Cards;
  /** Sets that were on the table but did not count, as a Puzzle's do once they are found. */
  spent: readonly Cards[];
  /** In milliseconds, without penalties. */
  time: number;
  /** The time that would have been quick for this player. */
  target: number;
  isHinted: boolean;
}

/** Whether a mode's picks are any three of the boxed game's cards that make a set, seen face up. */
export function seeksPlainSets(name: SetModeName): boolean {
  const { pickSize, faceDown, apartSize, features } = SET_MODES[name];
  return pickSize === 3 && !faceDown && !apartSize && !features?.includes("frame");
}

export function slowFindsOf(options: SetOptions, searches: readonly Search[]): SlowFind[] {
  if (!seeksPlainSets(options.mode)) return [];
  const timeOf = (search: Search): number => search.time - penaltyFor(options, search);
  const times = searches.filter(({ taken }) => taken).map(timeOf);
  const usual = times.sort((a, b) => a - b)[(times.length - 1) >> 1] ?? 0;
  const target = within(QUICK, 1000 * Math.ceil(usual / 1000));
  return searches.flatMap((search, i) => {
    const { view, taken, foundBefore, swaps, hints } = search;
    const time = timeOf(search);
    // After a swap, some of the time was spent on other cards.
    if (!taken || swaps > 0 || time < within(SLOW, 2 * usual)) return [];
    const [cards, before] = [plain(view.table), searches[i - 1]?.view.table];
    const dealt = before ? cards.filter((card) => !holds(plain(before), card)) : [];
    const [set, spent] = [plain(taken), foundBefore.map(plain)];
    return { n: i + 1, cards, dealt, set, spent, time, target, isHinted: hints > 0 };
  });
}

/** For each slow find that a way would have made short work of, where that way looks. */
export function tipsFor(options: SetOptions, searches: readonly Search[]): Map<Search, Lead> {
  return new Map(
    slowFindsOf(options, searches).flatMap((find) => {
      const lead = bestLead(find, find.set);
      return lead ? [[itemAt(searches, find.n - 1), lead]] : [];
    }),
  );
}

function plain(cards: readonly (AnySetCard | null)[]): SetCard[] {
  return cards.filter((card) => card instanceof SetCard);
}

function within({ least, most }: typeof SLOW, time: number): number {
  return Math.min(Math.max(time, least), most);
}
