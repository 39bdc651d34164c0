import { type Feature, type SetCard, thirdCard } from "../../engine/index.ts";
import type { AttemptView } from "./attempt.ts";

/** One feature of the cards in the row, taken apart from the rest. */
export interface Line {
  feature: Feature;
  /** One for each card so far. */
  values: number[];
  /** Whether they are all the same or all different. It is not known until there are three. */
  holds?: boolean;
  /** The place to look at: the card at fault, or what would mend it. */
  marked?: number;
}

/**
 * A line for each feature in play. After a wrong pick: the odd feature, and then that mended, if one
 * of the choices can mend it.
 */
export function linesOf(
  features: readonly Feature[],
  { row, fault, blamed, isSolved }: AttemptView,
): Line[] {
  const valuesOf = (feature: Feature): number[] => row.map((card) => card[feature]);
  if (fault?.kind !== "two-and-one")
    return features.map((feature) => ({
      feature,
      values: valuesOf(feature),
      holds: isSolved || undefined,
    }));

  const { feature } = fault;
  const values = valuesOf(feature);
  if (blamed.length > 1) return [{ feature, values, holds: false }];
  // The last match, since a given card may look the same.
  const marked = row.findLastIndex((card) => blamed.includes(card));
  const [a, b] = row.toSpliced(marked, 1) as [SetCard, SetCard];
  return [
    { feature, values, holds: false, marked },
    { feature, values: values.with(marked, thirdCard(a, b)[feature]), holds: true, marked },
  ];
}
