import { faultOfTriple } from "../cards/rule.ts";
import { Classic } from "./classic.ts";
import type { SetMode } from "./mode.ts";

/** After the first, each set is one card of the last set and two from the table. */
export const Chain: SetMode = {
  ...Classic,
  name: "chain",
  apartSize: 3,
  judge(cards, { apart }) {
    const fromLastSet = cards.filter((card) => apart.includes(card)).length;
    if (apart.length > 0 && fromLastSet !== 1) return { kind: "not-linked", fromLastSet };
    return faultOfTriple(cards);
  },
  take(table, slots) {
    table.apart = table.cardsIn(slots.toSorted((a, b) => a - b));
    Classic.take(
      table,
      slots.filter((slot) => slot < table.slots.length),
    );
  },
};
