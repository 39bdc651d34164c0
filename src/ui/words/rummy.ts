import type { Card } from "../../engine/index.ts";
import type { Refusal } from "../../play/match.ts";
import type { RummyScreenView } from "../../play/rummy-match.ts";
import { count } from "./common.ts";

const SUIT_NAMES = ["diamonds", "clubs", "hearts", "spades"];

export function cardName(card: Card): string {
  return `${card.rank} of ${SUIT_NAMES[card.suit]}`;
}

export const rummy = {
  hand: "Hand",
  round: "round",
  die: (value: number | undefined): string =>
    value ? `The die shows ${value}` : "The die is not rolled yet",
  undo: "Undo",
  thinking: "The coach is thinking…",
  noCoach: "The coach is not available just now. Tap Hint to try again.",
  meld: "Meld",
  discard: "Discard",
  goOut: "Go out",
  roll: "Roll",
  playOut: "Play out",
  justDrawn: "just drawn",
  drawn: (cards: readonly Card[]): string => `New: ${cards.map(cardName).join(", ")}.`,
  fold: (first: number, last: number): string => `${first}–${last}`,
};

const REFUSALS: Partial<Record<Refusal, string>> = {
  "too-few-cards": "Select two or more cards of one rank, or three or more in a row of one suit.",
  "run-too-short": "Not a meld: a run needs three cards of one suit.",
  "run-has-gap": "Not a meld: the ranks of a run must follow on with no gap.",
  "mixed-ranks-and-suits":
    "Not a meld: a kind needs one rank, and a run needs three cards of one suit.",
  "card-not-in-hand": "Select the card to discard.",
};

export function refusalReason(refusal: Refusal): string {
  return REFUSALS[refusal] ?? "That can’t be done now.";
}

/** What just happened, and what can be done now. */
export function rummyStatus(
  view: RummyScreenView,
  hasSelection: boolean,
  hasLaid: boolean,
): string {
  const discarded = view.gone.at(-1);
  if (view.phase === "discard") return "You rolled a 1. Discard a card, or keep them all and roll.";
  if (view.phase === "roll") {
    return discarded
      ? `You discarded the ${cardName(discarded)}. Roll again.`
      : "Roll the die to start.";
  }
  const happened = hasLaid
    ? `${count(view.hand.length, "card")} left.`
    : `You drew ${view.drawn.length}.`;
  return `${happened} ${meldingAdvice(view, hasSelection)}`;
}

function meldingAdvice(
  { canGoOut, canMeld, stockSize }: RummyScreenView,
  hasSelection: boolean,
): string {
  if (canGoOut) {
    return hasSelection
      ? "Meld these, or deselect them to go out."
      : "No card is alone: you can go out!";
  }
  if (stockSize > 0) return canMeld ? "Meld now, or hold and roll." : "Nothing to meld, so roll.";
  return canMeld ? "The deck is empty: meld now, then play out." : "The deck is empty: play out.";
}
