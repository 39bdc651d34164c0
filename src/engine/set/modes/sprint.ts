import { findCombination } from "../../basics/combinations.ts";
import { setsAmong } from "../cards/rule.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";
import type { Table } from "./table.ts";

/** Ten sets, from a table that always has twelve cards and a set. */
export const Sprint: SetMode = {
  ...Classic,
  name: "sprint",
  goal: 10,
  deal(table) {
    table.grow(table.mode.tableSize - 3);
    stackForSet(table);
    table.grow(3);
  },
  take(table, slots) {
    table.empty(slots);
    stackForSet(table);
    table.dealInto(table.emptySlots());
  },
};

/**
 * Moves to the front of the deck the first three cards that give the table a set. The game ends long
 * before the deck is too small to have them.
 */
function stackForSet({ slots, deck }: Table): void {
  const staying = slots.filter((card) => card !== null);
  const three = findCombination(deck.peek(), 3, (cards) => setsAmong(staying.concat(cards)) > 0);
  if (three) deck.bringForward(three);
}
