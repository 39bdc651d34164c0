import { itemAt } from "../../basics/checks.ts";
import type { Card } from "../rules/card.ts";
import type { RummyMove } from "../rules/view.ts";

/** What can be known about a held card's chances of joining a meld. */
export interface Prospects {
  card: Card;
  /** The other cards of its rank that are held, and that are still to come. The rest are gone. */
  othersHeld: number;
  othersUnseen: number;
  /** The held cards of its suit within two ranks, which a run through it could use. */
  neighbours: number;
}

/** What to do and why, as plain data. `cards` are the cards to point at. */
export type Advice = { cards: Card[] } & (
  | { kind: "over" }
  /** Rolling is the only move. */
  | { kind: "roll" }
  /** The whole hand melds. `cards` are those of the runs, which must be laid before the kinds. */
  | { kind: "go-out"; melds: Card[][]; runs: Card[][] }
  /** The stock is empty: lay all that can be laid. `cards` are those of the runs. */
  | { kind: "last-chance"; melds: Card[][]; runs: Card[][]; left: Card[] }
  /** Lay all but one card, in the hope of a 1. `cards` are those of the runs. */
  | { kind: "lay-all-but-one"; melds: Card[][]; runs: Card[][]; last: Card }
  /**
   * Lay nothing yet. `cards` are those that the best melds leave over. With `isBarren`, no card to
   * come could meld with one that is held.
   */
  | { kind: "hold"; canMeld: boolean; isBarren?: true }
  /** The stock is empty and nothing melds, so each card costs a round. */
  | { kind: "play-out"; rounds: number }
  /** Discarding the only card ends the game. */
  | { kind: "discard-last"; card: Card }
  /** The stock is empty, so one card is as good a discard as another. */
  | { kind: "discard-any"; card: Card }
  | ({ kind: "discard" } & Prospects)
  /** Pass up the discard. `closest` is the leftover that came nearest to going, if there is one. */
  | { kind: "keep"; closest: Prospects | undefined }
  /** Take `cards` from Market's offer. The best melds would then leave `left`. */
  | { kind: "take"; goesOut: boolean; left: Card[] }
);

/** The first move of following the advice. */
export function moveFor(advice: Advice): RummyMove {
  if (advice.kind === "take") return { type: "take", cards: advice.cards };
  if ("melds" in advice) return { type: "meld", cards: itemAt(advice.melds, 0) };
  return "card" in advice ? { type: "discard", card: advice.card } : { type: "roll" };
}

/** The cards that leave the hand if the advice is followed to the end of the round. */
export function shedBy(advice: Advice): Card[] {
  if ("melds" in advice) return advice.melds.flat();
  return "card" in advice ? [advice.card] : [];
}
