import { expect } from "@playwright/test";
import { storeRecords } from "../storage.ts";
import { close, verdictIsIn, visit } from "./visits.ts";

export const RUMMY = {
  async "Rummy's first minute"({ page, rummy }, stop) {
    const guided = (name) => stop(`${name}, in Rummy's guided game`, { inView: true });
    await page.goto("#/learn/rummy");
    await expect(rummy.status).toContainText("Your goal");
    await guided("the goal");
    await rummy.roll(2);
    await guided("holding");
    await rummy.roll();
    await rummy.discard("10 of clubs");
    await rummy.roll();
    await expect(rummy.status).toContainText("are a run");
    await stop("a run, in Rummy's guided game", { inView: true, isCrowded: true });

    await storeRecords(page, { settings: { modesSeen: [] } });
    await rummy.visit("#/rummy/market?deal=PLAY3");
    await expect(page.getByRole("region", { name: "Rule" })).toContainText("Empty your hand");
    await stop("Market's rule, for a newcomer", { inView: true });
  },

  async "a game of Rummy"({ page, rummy }, stop) {
    // One roll puts all 12 cards in the hand, and empties the deck.
    await rummy.open(3, "S3");
    await rummy.roll();
    await rummy.playOut();
    await stop("the last chance to meld", { dialog: "Last chance to meld" });
    await close(page, "Last chance to meld");

    await rummy.meld(["1 of clubs", "1 of hearts"]);
    await rummy.tap(["2 of hearts"]);
    await stop("Rummy with a meld laid and a card selected", { inView: true });
    await rummy.tap(["2 of hearts"]);
    await expect(rummy.button("Go out")).toBeVisible();

    await rummy.finish();
    await verdictIsIn(page);
    await stop("the Result of Rummy", { dialog: "Result", inView: true });

    await rummy.button("Share").tap();
    await stop("Share", { dialog: "Share this deal" });

    await rummy.open(99, "S2");
    await rummy.roll(2);
    await stop("Rummy with 99 ranks", { inView: true });
  },

  async "the modes of Rummy"({ page, rummy }, stop) {
    await rummy.resume(5, "S2", 3);
    await rummy.button("Roll").tap();
    await stop("the question before rolling past a way out", { dialog: "Look again?" });

    await rummy.visit("#/rummy/market?deal=PLAY3");
    await rummy.roll();
    await rummy.tap(["3 of hearts, on offer", "7 of hearts, on offer"]);
    await stop("an offer in Market, with a take previewed", { inView: true });

    await visit(page, "#/learn/market", "Learn Market");
    await stop("the Market lesson", { inView: true });
  },
};
