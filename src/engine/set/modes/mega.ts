import { ALL_FEATURES } from "../cards/card.ts";
import { megaCards } from "../cards/wide-cards.ts";
import type { SetMode } from "./mode.ts";
import { Sprint } from "./sprint.ts";

/** Sprint with a fifth feature, the frame. */
export const Mega: SetMode = {
  ...Sprint,
  name: "mega",
  tableSize: 15,
  goal: 12,
  features: ALL_FEATURES,
  deal(table) {
    table.changeDeck(megaCards());
    Sprint.deal(table);
  },
};
