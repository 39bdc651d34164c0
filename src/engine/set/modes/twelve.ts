import { faultOfTriple } from "../cards/rule.ts";
import type { SetMode } from "./mode.ts";

/** The table never grows. Any cards may be swapped for new ones, but are then lost. */
export const Twelve: SetMode = {
  name: "twelve",
  tableSize: 12,
  pickSize: 3,
  swaps: true,
  score: "sets",
  solo: true,
  deal: (table) => table.grow(table.mode.tableSize),
  judge: faultOfTriple,
  take(table, slots) {
    table.empty(slots);
    table.dealInto(slots);
  },
};
