import { expect } from "@playwright/test";
import ARABIC from "../../src/locales/ar.json" with { type: "json" };
import { test } from "./support/mode-player.ts";
import { savedSet } from "./support/saves.ts";
import { button } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

/** The cards' names, row by row, and which way they lie. */
async function gridOf(player) {
  const cards = await player.look();
  const rows = [...new Set(cards.map(({ box }) => Math.round(box.y)))].sort((a, b) => a - b);
  const rowAt = (y) =>
    cards
      .filter(({ box }) => Math.round(box.y) === y)
      .sort((a, b) => a.box.x - b.box.x)
      .map(({ name }) => name);
  return { rows: rows.map(rowAt), isSideways: cards[0].box.width > cards[0].box.height };
}

for (const [mode, width, height] of [
  ["sprint", 375, 667],
  ["puzzle", 1280, 800],
])
  test(`at ${width}×${height}, the review of ${mode} lays the cards out as they were played`, async ({
    page,
    set,
  }) => {
    await page.setViewportSize({ width, height });
    await set.resume(mode, "S2", -1);
    const played = await gridOf(set);
    await set.takeSet();
    await button(set.result, "Review").tap();
    await page.getByRole("slider").press("End");
    await expect.poll(() => gridOf(set)).toEqual(played);
    await page.reload();
    await page.getByRole("slider").press("End");
    await expect.poll(() => gridOf(set)).toEqual(played);
  });

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });

  test("a review's timeline runs from left to right, as its chart and buttons do", async ({
    page,
    set,
  }) => {
    await storeRecords(page, savedSet("junior", "T3", -1));
    await page.goto("#/set/junior");
    const cards = page.getByRole("group", { name: ARABIC["set.table"] }).getByRole("button");
    await expect(cards).toHaveCount(3);
    for (const card of await cards.all()) await set.press(card);
    await button(page, ARABIC["result.review"]).tap();
    const slider = page.getByRole("slider");
    const { width, height } = await slider.boundingBox();
    await slider.tap({ position: { x: width - 5, y: height - 5 } });
    await expect(slider).toHaveValue("9");
    const [first, second] = await page
      .locator(".timeline > div > span")
      .evaluateAll((stops) => stops.map((stop) => stop.getBoundingClientRect().x));
    expect(first).toBeLessThan(second);
  });
});
