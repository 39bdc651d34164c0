import { ALL_FEATURES } from "../card.ts";
import type { SetMode } from "../mode.ts";
import { MEGA_CARDS } from "../wide-cards.ts";
import { Sprint } from "./sprint.ts";

/** Sprint with a fifth feature, the frame. */
export const Mega: SetMode = {
  ...Sprint,
  name: "mega",
  tableSize: 15,
  goal: 12,
  features: ALL_FEATURES,
  deal(table) {
    table.changeDeck(MEGA_CARDS);
    Sprint.deal(table);
  },
};
