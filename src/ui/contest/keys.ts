/** One for each seat: digits that no card has, spaced so that hands don't meet. */
export const SEAT_KEYS = ["Digit4", "Digit0", "Digit6", "Digit8"];
