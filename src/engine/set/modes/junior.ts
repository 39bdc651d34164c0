import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

const SOLID = 1;

/** Only the 27 solid cards, so there are three features to watch. */
export const Junior: SetMode = {
  ...Classic,
  name: "junior",
  tableSize: 9,
  features: ["color", "shape", "count"],
  deal(table) {
    table.deck.keepOnly((card) => card.fill === SOLID);
    Classic.deal(table);
  },
};
