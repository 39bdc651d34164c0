import { expect } from "@playwright/test";
import { ForesightPlayer, solutionOf } from "../foresight-player.ts";
import { visit } from "./visits.ts";

/** Its solution has runs, and a card for a 1. */
const WITH_EVERYTHING = "SN5F7Z";

export const FORESIGHT = {
  async Foresight({ page }, stop) {
    const board = new ForesightPlayer(page);
    await visit(page, "#/ladder", "Foresight");
    await board.button("Puzzle 1").tap();
    await expect(board.cards.first()).toBeVisible();
    await stop("Foresight's first puzzle", { inView: true });
    await board.open(WITH_EVERYTHING);
    await board.mark(solutionOf(WITH_EVERYTHING));
    await stop("a plan in Foresight", { inView: true, isCrowded: true });
  },
};
