import { checkRange, refuse } from "../../basics/checks.ts";
import { type AnySetCard, checkAnySetCards, type Feature } from "../cards/card.ts";
import { SetDeck } from "../cards/deck.ts";
import type { PickFault } from "../cards/rule.ts";
import { Table } from "./table.ts";

/** A way to play Set: a few numbers, and the rules that act on the table. */
export interface SetMode {
  /** In addresses, deal codes and saves, so it never changes. */
  readonly name: string;
  readonly tableSize: number;
  readonly pickSize: number;
  /** What a valid pick is called, where that is not a set. */
  readonly pickName?: string;
  /** The features that vary in its deck, where those are not the boxed game's four. */
  readonly features?: readonly Feature[];
  /** Whether a card's face shows only while it is selected. It then can't be deselected. */
  readonly faceDown?: boolean;
  /** Whether cards that are no valid pick may be swapped. Where not, a wrong pick is a miss. */
  readonly swaps: boolean;
  /** What ranks one finished game above another. Time always breaks ties. */
  readonly score: "time" | "sets";
  /** Whether it can only be played alone. */
  readonly solo?: boolean;
  /** How many picks end the game. With none, it ends when the deck and the picks run out. */
  readonly goal?: number;
  /** How many cards it keeps in a row apart from the table, if any. */
  readonly apartSize?: number;
  /** What is shown beside the table: every pick found, or the last with `reveal` or `missing`. */
  readonly shows?: "found" | "revealed" | "missing";
  /** The fifth card, which would make both pairs of a valid pick into sets. */
  reveal?(cards: readonly AnySetCard[]): AnySetCard;
  /** For each pair of a valid pick, taken in order, the card that would make it a set. */
  missing?(cards: readonly AnySetCard[]): AnySetCard[];
  /** Lays the opening table. */
  deal(table: Table<SetMode>): void;
  /** Why `pickSize` cards do not count, if they don't. It must not keep the array. */
  judge(cards: readonly AnySetCard[], table: Table<SetMode>): PickFault | undefined;
  /** Clears away a valid pick, given as slots in the order of the taps, and refills the table. */
  take(table: Table<SetMode>, slots: readonly number[]): void;
}

export function checkMode(mode: SetMode): void {
  if (![mode?.deal, mode?.judge, mode?.take].every((rule) => typeof rule === "function")) {
    refuse("mode", "a SetMode, such as Classic", mode);
  }
  checkRange("the mode's tableSize", mode.tableSize, 1);
  checkRange("the mode's pickSize", mode.pickSize, 1);
}

/** Why some cards of a mode's deck would not count as the first pick of a game, if they wouldn't. */
export function judgePick(mode: SetMode, cards: readonly AnySetCard[]): PickFault | undefined {
  checkMode(mode);
  checkAnySetCards(cards);
  if (cards.length !== mode.pickSize) refuse("cards", `an array of ${mode.pickSize}`, cards);
  return mode.judge(cards, new Table(new SetDeck(false), mode));
}
