import { whenAllReady } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { manyResults } from "./support/past.ts";
import { button, tab, tile } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

const history = (page) => page.locator("a[href^='#/review/']");

async function expectFigures(page, figures) {
  await page.getByText("More figures").tap();
  for (const text of figures) await expect(page.getByText(text, { exact: true })).toBeVisible();
}

test("Stats says how to begin, then counts a game and opens its review", async ({
  page,
  rummy,
}) => {
  await page.goto("#/stats");
  await expect(page.getByText("No games yet")).toBeVisible();
  await button(page, "Play Dice Rummy").tap();
  await expect(rummy.cards).toHaveCount(7);

  await rummy.open(5, "S2");
  await rummy.finish();
  await button(rummy.result, "Close").tap();
  await tab(page, "Stats").tap();
  await expectFigures(page, ["Best 1 over par", "median +1", "1 game", "Given up 0"]);
  await expect(history(page)).toContainText(/4 rounds · par 3\s+1 over par/);
  await history(page).tap();
  await expect(rummy.status).toContainText("4 rounds, par 3.");
});

test("three games have charts in words too, and no verdict on blind spots", async ({ page }) => {
  await storeRecords(page, manyResults(3));
  await page.goto("#/stats");
  await expectFigures(page, ["Best 2:00.00", "2:37 usual", "3 games"]);
  await expect(page.getByRole("img", { name: "oldest first: 2:00, 2:37 and 3:14." })).toBeVisible();
  await expect(page.getByRole("img", { name: /^From 2:00: 1 game\./ })).toBeVisible();
  await expect(page.getByText("Too early to tell")).toBeVisible();
});

test("300 games show a blind spot, which a drill takes up", async ({ page }) => {
  await storeRecords(page, manyResults(300));
  await page.goto("#/stats");
  await expectFigures(page, [
    "300 games",
    "With hints 30",
    "Games with hints and repeated deals stay out of the records and charts.",
  ]);
  await expect(history(page)).toHaveCount(5);
  for (const shown of [15, 45]) {
    await whenAllReady(page);
    await button(page, "Show more").tap();
    await expect(history(page)).toHaveCount(shown);
  }

  const spot = tile(page, "Your blind spot");
  await expect(spot).toContainText("You pass over sets where everything differs.");
  await spot.getByText("Every kind of set").tap();
  await expect(spot.getByRole("row", { name: /^everything/ })).toContainText("600");
  await spot.getByText("Train", { exact: true }).tap();
  await expect(page.getByText("You pass over sets where everything differs.")).toBeVisible();
});
