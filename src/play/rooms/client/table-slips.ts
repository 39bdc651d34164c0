import type { SetView } from "../../set/match.ts";

/** A finger that set out before the table changed has landed by then. */
export const SETTLE_MS = 700;

/**
 * Which selected cards the player may not mean: those tapped as they came under the finger, and what
 * is left of a selection that a new table has broken up. They can score, but never cost a miss.
 */
export class Slips {
  private moved: readonly number[] = [];
  private settledAt = 0;
  private doubtful: readonly number[] = [];

  /** Gives the selection that outlasts a pick. */
  noteDeal(before: SetView, after: SetView, selection: readonly number[]): number[] {
    const [was, now] = [placesIn(before), placesIn(after)];
    // With more cards or fewer, the whole grid is laid out anew.
    const isSameGrid = before.table.length === after.table.length;
    this.moved = now.flatMap((card, n) =>
      card === undefined || (isSameGrid && card === was[n]) ? [] : card,
    );
    this.settledAt = performance.now() + SETTLE_MS;
    const kept = selection.filter(
      (card) => now.includes(card) && !after.last?.cards.includes(card),
    );
    if (kept.length < selection.length) this.doubtful = kept;
    return kept;
  }

  noteTap(card: number, selection: readonly number[]): void {
    const isStray = performance.now() < this.settledAt && this.moved.includes(card);
    const others = this.doubtful.filter((each) => each !== card && selection.includes(each));
    this.doubtful = isStray ? [...others, card] : others;
  }

  /** Those of the cards that the player surely chose. */
  meant(cards: readonly number[]): number[] {
    return cards.filter((card) => !this.doubtful.includes(card));
  }
}

function placesIn({ table, apart }: SetView): (number | undefined)[] {
  return [...table, ...apart].map((card) => card?.getCardIndex());
}
