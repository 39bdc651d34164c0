import { faultOfTriple } from "../cards/rule.ts";
import type { SetMode } from "./mode.ts";
import type { Table } from "./table.ts";

/** The boxed game: the table grows while it holds no set, and shrinks again afterwards. */
export const Classic: SetMode = {
  name: "classic",
  tableSize: 12,
  pickSize: 3,
  swaps: false,
  score: "time",
  deal(table) {
    table.grow(table.mode.tableSize);
    growUntilPick(table);
  },
  judge: faultOfTriple,
  take(table, slots) {
    table.empty(slots);
    const gaps = table.emptySlots();
    const missing = table.mode.tableSize - (table.slots.length - gaps.length);
    table.dealInto(gaps.slice(0, Math.max(0, missing)));
    table.closeUp();
    growUntilPick(table);
  },
};

function growUntilPick(table: Table): void {
  while (table.deck.hasNextCard() && !table.hasPick()) table.grow(3);
}
