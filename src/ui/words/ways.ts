import type { Lead } from "../../play/learn/ways.ts";
import { valueName } from "./set-features.ts";

/** "7 red", "4 green", "1 purple". None for a lead that counts nothing. */
export function groupsOf({
  split,
  marked,
}: Lead): { n: number; name: string; isMarked: boolean }[] {
  if (!split) return [];
  const { feature, groups } = split;
  return groups.map(({ value, cards: n }) => ({
    n,
    name: valueName(feature, value, n, true),
    isMarked: marked.some((card) => card[feature] === value),
  }));
}
