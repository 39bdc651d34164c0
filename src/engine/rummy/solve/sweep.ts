import { ALL_SUITS, cardIndex, countSuits, type SuitSet, suitsAt } from "./suit-sets.ts";

/** What a sweep minimises. Two costs need not be comparable. */
export interface Pricing<Cost> {
  free: Cost;
  /** The cost after one more rank, which may leave a card (by index); `undefined` if too dear. */
  add(cost: Cost, cardsInRuns: number, left: number | undefined): Cost | undefined;
  /** Whether `a` does at least as well as `b`, whatever is added to both. */
  isNoWorse(a: Cost, b: Cost): boolean;
}

/** One way to meld the ranks so far, from the highest of them down. */
export interface Split<Cost> {
  cost: Cost;
  rank: number;
  inRuns: SuitSet;
  /** The index of the card that this rank leaves over. */
  left: number | undefined;
  below: Split<Cost> | undefined;
}

/**
 * The length of each suit's run so far, counted up to 3, in two bits a suit. Bits 0 to 3 hold the
 * four low bits and bits 4 to 7 the high ones, so that all the suits can advance at once.
 */
export type RunLengths = number;
export const NO_RUNS: RunLengths = 0;

/** For each `RunLengths` reached, the splits that no other beats. */
type Fronts<Cost> = Map<RunLengths, Split<Cost>[]>;

/**
 * Every way to meld a hand that no other way beats.
 *
 * The only choice at a rank is which of its cards go into runs: the rest are a kind, unless just
 * one remains. Higher ranks need to know only how long each suit's run is so far, so of the splits
 * that agree on that, the beaten ones can be dropped.
 */
export function sweep<Cost>(held: readonly SuitSet[], pricing: Pricing<Cost>): Split<Cost>[] {
  const start = { cost: pricing.free, rank: 0, inRuns: 0, left: undefined, below: undefined };
  let fronts: Fronts<Cost> = new Map([[NO_RUNS, [start]]]);
  // The empty rank past the last one ends every run.
  for (let rank = 1; rank <= held.length; rank++) fronts = advance(fronts, held, rank, pricing);
  return fronts.get(NO_RUNS) ?? [];
}

/** A split's choices, from the lowest rank up. */
export function choicesOf<Cost>(split: Split<Cost>): Split<Cost>[] {
  const choices: Split<Cost>[] = [];
  for (let choice = split; choice.below; choice = choice.below) choices.push(choice);
  return choices.reverse();
}

function advance<Cost>(
  fronts: Fronts<Cost>,
  held: readonly SuitSet[],
  rank: number,
  pricing: Pricing<Cost>,
): Fronts<Cost> {
  const here = suitsAt(held, rank);
  // A run starts only where it can reach three cards, so a short run can always go on.
  const canStart = here & suitsAt(held, rank + 1) & suitsAt(held, rank + 2);
  const next: Fronts<Cost> = new Map();
  for (const [lengths, front] of fronts) {
    const required = tooShort(lengths);
    const optional = (canStart | (running(lengths) & here)) & ~required;
    for (let chosen = 0; chosen <= optional; chosen++) {
      if (chosen & ~optional) continue;
      const inRuns = required | chosen;
      const rest = here & ~inRuns;
      const left = countSuits(rest) === 1 ? cardIndex(31 - Math.clz32(rest), rank) : undefined;
      const grown = grow(lengths, inRuns);
      for (const below of front) {
        const cost = pricing.add(below.cost, countSuits(inRuns), left);
        if (cost === undefined) continue;
        const rivals = next.get(grown);
        if (rivals?.some((rival) => pricing.isNoWorse(rival.cost, cost))) continue;
        const unbeaten = rivals?.filter((rival) => !pricing.isNoWorse(cost, rival.cost));
        const split = { cost, rank, inRuns, left, below };
        next.set(grown, unbeaten?.length ? [...unbeaten, split] : [split]);
      }
    }
  }
  return next;
}

/** The suits whose length is not 0. */
export function running(lengths: RunLengths): SuitSet {
  return (lengths | (lengths >> 4)) & ALL_SUITS;
}

/** The suits whose length is 1 or 2. */
export function tooShort(lengths: RunLengths): SuitSet {
  return (lengths ^ (lengths >> 4)) & ALL_SUITS;
}

/** The runs of these suits gain a card, and the others end. */
export function grow(lengths: RunLengths, inRuns: SuitSet): RunLengths {
  const twoOrThree = inRuns & running(lengths);
  const oneOrThree = inRuns & (~running(lengths) | (lengths >> 4));
  return (twoOrThree << 4) | oneOrThree;
}
