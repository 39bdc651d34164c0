import { button } from "../screen.ts";
import { visit } from "./visits.ts";

export const FORESIGHT = {
  async Foresight({ page, rummy }, stop) {
    await visit(page, "#/ladder", "Foresight");
    await button(page, "Puzzle 1").tap();
    await rummy.roll();
    await stop("a Foresight puzzle", { inView: true });
    await visit(page, "#/learn/foresight", "Learn Foresight");
    await stop("the Foresight lesson", { inView: true });
  },
};
