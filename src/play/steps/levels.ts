import { FEATURES, type Feature, type SetModeName } from "../../engine/index.ts";

export interface Level {
  /** What its star is stored under, so it never changes. */
  id: string;
  /** The features in play. In the others, all of a question's cards are alike. */
  features: readonly Feature[];
  /** How many of the set's cards are laid out already. */
  given: 0 | 1 | 2;
  /** How many cards there are to choose from. */
  choices: number;
  /** For each question, in how many features its set differs. */
  differing: readonly number[];
  /** It asks for something new, so a hand shows the first answer. */
  isShown?: true;
  /** The mode whose table it is. */
  leadsTo?: SetModeName;
}

const TWO = ["color", "shape"] as const;
const THREE = ["color", "shape", "count"] as const;

function level(
  id: string,
  features: Level["features"],
  [given, choices]: [Level["given"], number],
  differing: number[],
  rest?: Pick<Level, "isShown" | "leadsTo">,
): Level {
  return { id, features, given, choices, differing, ...rest };
}

/** Each level adds one difficulty: a new feature or a new task, never both. */
export const LEVELS: readonly Level[] = [
  level("same", ["color"], [2, 3], [0, 0, 0], { isShown: true }),
  level("different", ["color"], [2, 3], [1, 1, 1], { isShown: true }),
  level("color", ["color"], [2, 3], [0, 1, 1, 0]),
  level("shape", ["shape"], [2, 3], [0, 1, 0, 1]),
  level("count", ["count"], [2, 3], [0, 1, 1, 0]),
  level("two", TWO, [2, 3], [1, 1, 1, 1]),
  level("twodiffer", TWO, [2, 4], [2, 2, 1, 2]),
  level("twocount", ["color", "count"], [2, 4], [1, 2, 1, 2]),
  level("twopair", TWO, [1, 3], [1, 1, 2, 2], { isShown: true }),
  level("twofind", TWO, [0, 4], [1, 1, 2, 2], { isShown: true }),
  level("three", THREE, [2, 4], [1, 2, 2, 3]),
  level("threepair", THREE, [1, 4], [1, 2, 2, 3]),
  level("threefind", THREE, [0, 4], [1, 2, 3]),
  level("threesix", THREE, [0, 6], [1, 2, 3]),
  level("junior", THREE, [0, 9], [1, 2, 2], { leadsTo: "junior" }),
  level("fill", ["fill"], [2, 3], [0, 1, 0, 1]),
  level("twofill", ["color", "fill"], [2, 4], [1, 1, 2, 2]),
  level("four", FEATURES, [2, 4], [1, 2, 3, 4]),
  level("foursix", FEATURES, [0, 6], [1, 2, 3]),
  level("classic", FEATURES, [0, 12], [1, 1, 2], { leadsTo: "classic" }),
];

/** The first level with no star, so that a stray visit to a later one skips nothing. */
export function nextLevel(stars: ReadonlySet<string>): Level | undefined {
  return LEVELS.find(({ id }) => !stars.has(id));
}
