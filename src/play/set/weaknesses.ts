// Whether a player passes over some sort of set, judged from what each find was chosen among.
// docs/learning.md has the reasoning, and what simulated players are told.
import * as v from "valibot";
import { FEATURES, itemAt } from "../../engine/index.ts";
import { featuresOf, KINDS } from "./blind-spots.ts";

/** A sort of set that a player may be slow to see. */
export interface Weakness {
  /** Whether the example's features differ and no others, or any others too, or any as many. */
  span: "only" | "also" | "most";
  /** Kinds of set: the plainest of this sort, and all of them. */
  example: number;
  kinds: number[];
}

const MOST_FEATURES = 3;

export const WEAKNESSES: readonly Weakness[] = [
  ...KINDS.map((kind): Weakness => ({ span: "only", example: kind, kinds: [kind] })),
  ...FEATURES.map((_, bit): Weakness => {
    return { span: "also", example: 2 ** bit, kinds: KINDS.filter((kind) => kind & (2 ** bit)) };
  }),
  {
    span: "most",
    example: 2 ** MOST_FEATURES - 1,
    kinds: KINDS.filter((kind) => featuresOf(kind).length >= MOST_FEATURES),
  },
];

/**
 * How readily a player with a weakness might see its sets, beside any other. With none nearer 1,
 * the evidence for a trifle falls with every game, rather than growing sure in the end.
 */
const STRENGTHS = [0.6, 0.35, 0.2];
/** The most that can ever be told of a weakness, of players who have none, however often they look. */
const FALSE_ALARMS = 0.05;
/** Of that, the share of each broad weakness. The 14 rare kinds divide the quarter that is left. */
const BROAD_SHARE = 1 / 8;
const RARE_SHARE = 1 / 56;
/** Twenty games of Puzzle, by when a strong and broad weakness has nearly always shown. */
const ENOUGH_FINDS = 100;
/** Each game's evidence is rounded to whole parts, so that the order of games makes no difference. */
const PARTS = 1000;

export const EvidenceSchema = v.object({
  /** How many finds had a rival. */
  finds: v.number(),
  /** For each weakness and strength: the log of how much likelier it makes those finds than chance. */
  weights: v.pipe(
    v.array(v.pipe(v.array(v.number()), v.length(STRENGTHS.length))),
    v.length(WEAKNESSES.length),
  ),
});
export type Evidence = v.InferOutput<typeof EvidenceSchema>;

export interface Verdict {
  /** The blind spots, the surest first. */
  named: Weakness[];
  /** How many more finds it takes before naming none means anything. */
  findsWanted: number;
}

export function noEvidence(): Evidence {
  return { finds: 0, weights: WEAKNESSES.map(() => STRENGTHS.map(() => 0)) };
}

/** Adds one game, as `rivalsIn` wrote it. */
export function weigh(evidence: Evidence, rivals: string): void {
  const finds = (rivals.match(/[1-9a-f]+/g) ?? []).map((find) =>
    Array.from(find, (digit) => Number.parseInt(digit, 16)),
  );
  evidence.finds += finds.length;
  evidence.weights = WEAKNESSES.map(({ kinds }, i) => {
    const ratios = likelihoodRatios(finds, kinds);
    return itemAt(evidence.weights, i).map(
      (weight, j) => weight + Math.round(PARTS * Math.log(itemAt(ratios, j))),
    );
  });
}

/** For each strength: how much likelier these finds are if the `weak` kinds are seen so readily. */
function likelihoodRatios(finds: readonly number[][], weak: readonly number[]): number[] {
  let ratios = STRENGTHS.map(() => 1);
  for (const there of finds) {
    const share = there.reduce((n, kind) => n + Number(weak.includes(kind)), 0) / there.length;
    if (share === 0) continue;
    const tookWeak = weak.includes(itemAt(there, 0));
    ratios = STRENGTHS.map(
      (strength, i) =>
        (itemAt(ratios, i) * (tookWeak ? strength : 1)) / (1 - share + share * strength),
    );
  }
  return ratios;
}

/**
 * For an even player each ratio is a fair bet, so by Ville's inequality the chance that it ever
 * reaches 1/p is at most p. One weakness makes those that overlap it look weak too, so of any that
 * overlap, only the surest is named.
 */
export function verdictOf({ finds, weights }: Evidence): Verdict {
  const proven = WEAKNESSES.map((weakness, i) => ({
    weakness,
    margin: logOfMean(itemAt(weights, i)) + Math.log(FALSE_ALARMS * shareOf(weakness)),
  })).filter(({ margin }) => margin >= 0);
  const named: Weakness[] = [];
  for (const { weakness } of proven.sort((a, b) => b.margin - a.margin)) {
    const overlaps = ({ kinds }: Weakness): boolean =>
      kinds.some((kind) => weakness.kinds.includes(kind));
    if (!named.some(overlaps)) named.push(weakness);
  }
  return { named, findsWanted: Math.max(0, ENOUGH_FINDS - finds) };
}

/** Sets in which everything differs are one kind, but a fifth of all sets. */
function shareOf({ span, example }: Weakness): number {
  return span !== "only" || example === KINDS.length ? BROAD_SHARE : RARE_SHARE;
}

/** The ratios themselves would overflow in a long history. */
function logOfMean(weights: readonly number[]): number {
  const top = Math.max(...weights);
  const sum = weights.reduce((total, weight) => total + Math.exp((weight - top) / PARTS), 0);
  return top / PARTS + Math.log(sum / weights.length);
}
