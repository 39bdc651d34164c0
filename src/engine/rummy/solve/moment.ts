import type { Card } from "../rules/card.ts";

/** What laying some cards gave up. */
export interface EarlyMeld {
  /** How many more cards the best melds of the hand then left. */
  unmelded: number;
  /** Whether a card still to come could have melded with one of them. */
  couldGrow: boolean;
}

/**
 * A moment that mattered, as plain data. A take is shown on that round's offer, and anything else on
 * the hand once that round's cards are drawn or taken.
 */
export type Moment = {
  round: number;
  verdict: "mistake" | "luck" | "note";
  /** The cards to point at, all of them in that hand or offer. */
  cards: Card[];
} & (
  | /** The whole hand melded. `cards` are those of the runs that it needed. */
  { kind: "missed-out"; runs: Card[][] }
  /** A 1 was rolled, and the only card was kept. */
  | { kind: "missed-last-discard"; card: Card }
  /** `cards` were laid too early, at an estimated `cost` in rounds. */
  | ({ kind: "early-meld"; cost: number } & EarlyMeld)
  /** The player and the coach differ on a 1. No card means keeping them all. */
  | { kind: "other-discard"; played: Card | undefined; advised: Card | undefined; cost: number }
  /** `cards` were left after the last chance to meld, `avoidable` more than had to be. */
  | { kind: "stranded"; avoidable: number }
  /** A sound choice on a 1, where the opposite one would have gone out in round `outIn`. */
  | { kind: "punished"; choice: "discard" | "keep"; card: Card; outIn: number }
  /** About `expected` more rounds were due, but `waited` passed with no mistake. */
  | { kind: "long-wait"; expected: number; waited: number }
  /**
   * Where the par line left a game with no mistake. It discarded `card`, or laid all but `left`
   * cards, or else kept them all. That took `foresight` unless the coach would have done it too.
   * In a review of Foresight, this and "par-take" are mistakes.
   */
  | { kind: "par-choice"; foresight: boolean; card: Card | undefined; left: number | undefined }
  /**
   * The coach would have taken `cards`, not `played`, and saved about `cost` rounds. With
   * `missedOut`, its take would have gone out.
   */
  | { kind: "other-take"; played: Card[]; missedOut: boolean; cost: number }
  /**
   * Where a game of Market with no mistake lost par, which taking `cards` would have kept. That
   * took `foresight` unless the coach's take would have kept it too.
   */
  | { kind: "par-take"; foresight: boolean }
);
