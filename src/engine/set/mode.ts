import type { SetCard } from "./card.ts";
import type { PickFault } from "./judge.ts";
import type { Table } from "./table.ts";

/** A way to play Set: a few numbers, and the rules that act on the table. */
export interface SetMode {
  /** In addresses, deal codes and saves, so it never changes. */
  readonly name: string;
  readonly tableSize: number;
  readonly pickSize: number;
  /** Whether cards that are no valid pick may be swapped. Where not, a wrong pick is a miss. */
  readonly swaps: boolean;
  /** What ranks one finished game above another. Time always breaks ties. */
  readonly score: "time" | "sets";
  /** How many picks end the game. With none, it ends when the deck and the picks run out. */
  readonly goal?: number;
  /** How many cards it keeps in a row apart from the table, if any. */
  readonly apartSize?: number;
  /** What is shown beside the table: every pick found, or the last with what it revealed. */
  readonly shows?: "found" | "revealed";
  /** A card that a valid pick stands for, and that is shown afterwards. */
  reveal?(cards: readonly SetCard[]): SetCard;
  /** Lays the opening table. */
  deal(table: Table): void;
  /** Why `pickSize` cards do not count, if they don't. */
  judge(cards: readonly SetCard[], table: Table): PickFault | undefined;
  /** Clears away a valid pick, given as slots in the order of the taps, and refills the table. */
  take(table: Table, slots: readonly number[]): void;
}
