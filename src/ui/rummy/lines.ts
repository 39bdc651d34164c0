import { DEFAULT_RANKS, type RummyView, range } from "../../engine/index.ts";

/** One rank of the hand's grid, or a folded stretch of empty ones. */
export interface Line {
  first: number;
  last: number;
}

/**
 * Up to 13 ranks, every rank has its line. Above that, a stretch of ranks never seen folds into
 * one. Melded and discarded cards count as seen, so only a roll can change the lines.
 */
export function linesOf({ ranks, hand, gone }: RummyView): Line[] {
  const seen = new Set([...hand, ...gone].map((card) => card.rank));
  const isOpen = (rank: number): boolean => ranks <= DEFAULT_RANKS || seen.has(rank);
  const lines: Line[] = [];
  for (const rank of range(1, ranks + 1)) {
    const previous = lines.at(-1);
    if (previous && !isOpen(previous.last) && !isOpen(rank)) previous.last = rank;
    else lines.push({ first: rank, last: rank });
  }
  return lines;
}
