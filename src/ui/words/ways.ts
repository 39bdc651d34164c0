import { t } from "../../locales/index.ts";
import type { Lead } from "../../play/learn/ways.ts";
import { valueName } from "./set-features.ts";

/** Names the way that would have found a slow set. */
export function tipLine({ way }: Lead): string {
  return t("way.tip", { way: t(`way.${way}.name`) });
}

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
