import { range } from "../../basics/arrays.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

/** After each set the rest of the table goes back into the deck, and a new table is dealt. */
export const Shuffle: SetMode = {
  ...Classic,
  name: "shuffle",
  take(table, slots) {
    const everySlot = range(0, table.slots.length);
    table.empty(slots);
    table.deck.putUnder(table.cardsIn(everySlot));
    table.deck.shuffle(table.chance());
    Classic.take(table, everySlot);
  },
};
