import { range } from "../../arrays.ts";
import type { SetMode } from "../mode.ts";
import { Classic } from "./classic.ts";

/** After each set the rest of the table goes back, so nothing seen there is of use again. */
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
