import { expect, test } from "./support/fixtures.ts";
import { manyResults, storeRecords } from "./support/past.ts";
import { button } from "./support/screen.ts";

const history = (page) => page.locator("a[href^='#/review/']");

async function expectFigures(page, figures) {
  for (const text of figures) await expect(page.getByText(text, { exact: true })).toBeVisible();
}

test("Stats says how to begin, then counts a game and opens its review", async ({
  page,
  rummy,
}) => {
  await page.goto("#/stats");
  await expect(page.getByText("No games yet")).toBeVisible();
  await page.getByRole("link", { name: "Play Dice Rummy" }).tap();
  await expect(rummy.cards).toHaveCount(7);

  await rummy.open(5, "S2");
  await rummy.finish();
  await button(rummy.result, "Home").tap();
  await page.getByRole("link", { name: "Stats" }).tap();
  await expectFigures(page, ["4 rounds best", "1.0 rounds over par", "1 finished", "0 given up"]);
  await expect(history(page)).toContainText("4 rounds par 3");
  await history(page).tap();
  await expect(rummy.status).toContainText("4 rounds, par 3.");
});

test("three games have charts in words too, and no verdict on blind spots", async ({ page }) => {
  await storeRecords(page, manyResults(3));
  await page.goto("#/stats");
  await expectFigures(page, ["2:00 best", "2:37 median", "3 finished"]);
  await expect(page.getByRole("img", { name: "oldest first: 2:00, 2:37, 3:14." })).toBeVisible();
  await expect(page.getByRole("img", { name: /^From 2:00: 1 game\./ })).toBeVisible();
  await expect(page.getByText("not enough to go on yet")).toBeVisible();
});

test("300 games show a blind spot, which Train takes up", async ({ page }) => {
  await storeRecords(page, manyResults(300));
  await page.goto("#/stats");
  await expectFigures(page, [
    "300 finished",
    "Not in the records or the charts: 30 assisted games.",
  ]);
  await expect(history(page)).toHaveCount(15);
  await button(page, "Show more").tap();
  await expect(history(page)).toHaveCount(45);

  await expect(page.getByText("You overlook sets")).toContainText(
    "differ in everything: you took 600",
  );
  await page.getByRole("link", { name: "Train them" }).tap();
  await expect(page.getByText("your blind spots: sets that differ in everything")).toBeVisible();
});
