import { range } from "../../basics/arrays.ts";
import { Card } from "../rules/card.ts";
import {
  cardIndex,
  cardsOf,
  countSuits,
  hasSuit,
  type SuitSet,
  suitsAt,
  suitsByRank,
} from "../solve/suit-sets.ts";
import { grow, NO_RUNS, type RunLengths, running, tooShort } from "../solve/sweep.ts";

/** Cards that arrive together, of which some are to be passed over. */
export interface Lot {
  cards: readonly Card[];
  fewestPassed: number;
  mostPassed: number;
  /** The 1s between this lot and the next. */
  ones: number;
}

export interface Fit {
  passed: Card[];
  discarded: Card[];
  inRuns: Card[];
}

/**
 * Cards to pass over and cards to discard, so that the rest meld, if there are any such.
 * `keptRuns` are the cards of whole runs, which must stay in runs.
 *
 * It goes up the ranks as `sweep` does. Higher ranks need to know only the runs under way, how many
 * cards each lot has passed and which 1s are free, so a dead end is never entered twice.
 */
export function findFit(
  lots: readonly Lot[],
  ranks: number,
  keptRuns: readonly Card[] = [],
): Fit | undefined {
  const all = suitsByRank(
    lots.flatMap((lot) => lot.cards),
    ranks,
  );
  const optional = suitsByRank(
    lots.flatMap((lot) => (lot.mostPassed > 0 ? lot.cards : [])),
    ranks,
  );
  const tied = suitsByRank(keptRuns, ranks);
  const lotOf: number[] = [];
  for (const [i, { cards }] of lots.entries())
    for (const card of cards) lotOf[card.getCardIndex()] = i;
  // above[rank][i]: the cards of lot i from that rank up.
  const above = [...all, 0].map((_, rank) =>
    lots.map(({ cards }) => cards.filter((card) => card.rank >= rank).length),
  );
  const deadEnds = new Set<string>();

  /** The counts once these cards are passed too, unless a lot then has too many or too few. */
  function pass(counts: readonly number[], suits: SuitSet, rank: number): number[] | undefined {
    const next = [...counts];
    for (let suit = 0; suit < 4; suit++) {
      if (hasSuit(suits, suit)) add(next, at(lotOf, cardIndex(suit, rank)), 1);
    }
    const later = above[rank + 1] ?? [];
    const canHold = ({ fewestPassed, mostPassed }: Lot, i: number): boolean =>
      at(next, i) <= mostPassed && at(next, i) + at(later, i) >= fewestPassed;
    return lots.every(canHold) ? next : undefined;
  }

  /** Spends the first free 1 after the card arrives, since more cards can use the later ones. */
  function spendOne(ones: readonly number[], card: number): number[] | undefined {
    const first = ones.findIndex((free, i) => free > 0 && i >= at(lotOf, card));
    return first < 0 ? undefined : ones.with(first, at(ones, first) - 1);
  }

  function from(
    rank: number,
    lengths: RunLengths,
    counts: number[],
    ones: number[],
  ): Fit | undefined {
    if (rank > ranks) return { passed: [], discarded: [], inRuns: [] };
    const state = String.fromCharCode(rank, lengths, ...counts, ...ones);
    if (deadEnds.has(state)) return undefined;
    const required = tooShort(lengths) | suitsAt(tied, rank);
    const canRun = running(lengths) | (suitsAt(all, rank + 1) & suitsAt(all, rank + 2));
    for (const passed of subsetsOf(suitsAt(optional, rank) & ~required)) {
      const nextCounts = pass(counts, passed, rank);
      if (!nextCounts) continue;
      const held = suitsAt(all, rank) & ~passed;
      for (const chosen of subsetsOf(held & canRun & ~required)) {
        const inRuns = required | chosen;
        const rest = held & ~inRuns;
        const lone = countSuits(rest) === 1 ? cardIndex(31 - Math.clz32(rest), rank) : undefined;
        const nextOnes = lone === undefined ? ones : spendOne(ones, lone);
        const fit = nextOnes && from(rank + 1, grow(lengths, inRuns), nextCounts, nextOnes);
        if (!fit) continue;
        fit.passed.push(...cardsOf(passed, rank));
        fit.inRuns.push(...cardsOf(inRuns, rank));
        if (lone !== undefined) fit.discarded.push(Card.fromIndex(lone));
        return fit;
      }
    }
    deadEnds.add(state);
    return undefined;
  }

  return from(
    1,
    NO_RUNS,
    lots.map(() => 0),
    lots.map((lot) => lot.ones),
  );
}

const knownSubsets: SuitSet[][] = [];

function subsetsOf(suits: SuitSet): readonly SuitSet[] {
  knownSubsets[suits] ??= range(0, suits + 1).filter((subset) => (subset & ~suits) === 0);
  return knownSubsets[suits];
}

function at(counts: readonly number[], i: number): number {
  return counts[i] ?? 0;
}

function add(counts: number[], i: number, more: number): void {
  counts[i] = at(counts, i) + more;
}
