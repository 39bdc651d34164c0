import { expect } from "@playwright/test";
import { timedGame } from "../../../play/support/timed-finds.ts";
import { SAMPLE } from "../past.ts";
import { button } from "../screen.ts";
import { firstSet } from "../set-player.ts";
import { storeRecords } from "../storage.ts";
import { visit, visitWith } from "./visits.ts";

function openReview(page, isWanted) {
  const { id } = Object.values(SAMPLE).find((each) => each.finished && isWanted(each.options));
  return visit(page, `#/review/${id}`, "Review");
}

const SLOW_GAME = timedGame("a", { seconds: { 4: 60, 8: 50 } });

export const LEARN = {
  async learning({ page, set }, stop) {
    await visit(page, "#/learn", "Learn");
    await expect(button(page, "Start")).toBeVisible();
    await stop("Learn");

    await visit(page, "#/learn/count", "Count one feature");
    await stop("a way's lesson", { inView: true });
    await button(page, "Next").tap();
    await stop("a pair in a way's lesson", { inView: true });

    await visitWith(page, SLOW_GAME, "#/learn", "Learn");
    await button(page, "Start").tap();
    for (const hasHint of [true, false]) {
      await expect(set.status).toContainText("Find a set");
      if (hasHint) await button(page, "Hint").tap();
      if (hasHint) await stop("a hint in a warm-up", { inView: true });
      await set.tap(firstSet(await set.names()));
      await button(page, "Next").tap();
    }
    await stop("the Result of a warm-up", { dialog: "Result", inView: true });

    await visit(page, "#/review/a", "Review");
    await page.getByRole("button", { name: /^Find 4/ }).tap();
    await stop("a slow find in a review", { inView: true });
  },

  async training({ page, set }, stop) {
    // The minute must not run out during the inspection.
    await page.addInitScript(() => Object.assign(performance, { now: () => 0 }));
    await visitWith(page, SAMPLE, "#/train", "Drills");
    await expect(page.getByRole("img", { name: /^Correct answers/ })).toBeVisible();
    await stop("Drills");

    await button(page, "Start Complete the pair").tap();
    await expect(set.cards).toHaveCount(6);
    await stop("a drill", { inView: true });

    await set.cards.first().tap();
    await button(page, "Back").tap();
    await stop("leaving a drill", { dialog: "Leave this round?" });
    await button(page, "Keep playing").tap();
    await expect(page.getByRole("dialog")).toHaveCount(0);

    await page.evaluate(() => void Object.assign(performance, { now: () => 61_000 }));
    await stop("the Result of a drill", { dialog: "Result", inView: true });
  },

  async reviews({ page, set, rummy }, stop) {
    await storeRecords(page, SAMPLE);
    await openReview(page, ({ mode }) => mode === "classic");
    await stop("the summary of a Set review");

    await set.button("Next").tap();
    await expect(set.selected).toHaveCount(3);
    await stop("a find in a Set review", { inView: true });

    await openReview(page, ({ ranks }) => ranks === 13);
    await expect(rummy.status).toContainText("The coach found");
    await stop("a Rummy review", { inView: true });

    await button(page, "Moments").tap();
    await stop("the moments of a Rummy review", { dialog: "Moments" });
  },

  async "what a newcomer reads"({ page }, stop) {
    await visit(page, "#/help", "How to play");
    await stop("Help");

    await page.goto("#/nowhere");
    await expect(page.getByRole("alert")).toBeVisible();
    await stop("a bad address");
  },
};
