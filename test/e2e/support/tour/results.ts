import { expect } from "@playwright/test";
import { manyResults, SAMPLE } from "../past.ts";
import { button, showBoard } from "../screen.ts";
import { storeRecords } from "../storage.ts";
import { ROOM_RESULTS } from "./room-results.ts";
import { SAMPLE_DAY, verdictIsIn, visit, visitWith } from "./visits.ts";

export const RESULTS = {
  async "the Results of Set"({ page, set }, stop) {
    await storeRecords(page, manyResults(3));
    await set.resume("classic", "S2", -1);
    await set.takeSet();
    await verdictIsIn(page);
    await stop("the Result of Classic", { dialog: "Result", inView: true });

    await set.result.getByText("More figures").tap();
    await stop("a Result's figures", { dialog: "Result" });

    await page.clock.setFixedTime(SAMPLE_DAY);
    await visitWith(page, SAMPLE, "#/daily/set", "Puzzle");
    await verdictIsIn(page);
    await stop("the Result of a daily game", { dialog: "Result", inView: true });

    await button(set.result, "Share").tap();
    await stop("sharing a daily game", { dialog: "Share this deal" });
  },

  async "a strict game"({ page, set }, stop) {
    await set.open("junior/strict", "S1");
    await set.finish();
    await set.open("junior/strict", "S2");
    await set.pickWrongly();
    await stop("a penalty", { inView: true });

    await set.finish();
    await verdictIsIn(page);
    await stop("the Result of a strict game", { dialog: "Result", inView: true });

    await button(set.result, "Review").tap();
    await page.getByRole("region", { name: /^Splits/ }).scrollIntoViewIfNeeded();
    await stop("splits", { inView: true });
  },

  async Stats({ page }, stop) {
    await visit(page, "#/stats", "Stats");
    await expect(page.getByText("No games yet")).toBeVisible();
    await stop("Stats with no games");

    await visitWith(page, { ...SAMPLE, ...manyResults(1) }, "#/stats", "Stats");
    await showBoard(page, "Classic");
    await expect(page.getByRole("region", { name: "Recent games" }).getByRole("link")).toHaveCount(
      3,
    );
    await expect(page.getByText(/^Still working out/)).toHaveCount(0);
    await stop("Stats with 3 games of Classic, and every mode");
  },

  async "a week's recap"({ page }, stop) {
    const quicker = Object.entries(manyResults(19)).map(([key, result], i) => [
      key,
      { ...result, elapsed: 400_000 - 10_000 * i },
    ]);
    // The Monday after the last of them.
    await page.clock.setFixedTime("2023-12-04T12:00:00");
    await visitWith(page, Object.fromEntries(quicker), "#/", "Sets & Runs");
    await expect(page.getByText(/^Usually/)).toBeVisible();
    await stop("Home with progress");

    await visit(page, "#/stats", "Stats");
    await expect(page.getByText(/^Your usual went/)).toBeVisible();
    await stop("Stats with a recap");
  },

  async "a long history"({ page }, stop) {
    await visitWith(page, manyResults(3000), "#/stats", "Stats");
    await page.getByText("More figures").tap();
    await page.getByText("Every kind of set").tap();
    await stop("Stats with 3,000 games");
  },

  ...ROOM_RESULTS,
};
