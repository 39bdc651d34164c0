import { eraseAll } from "./support/backups.ts";
import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { manyResults } from "./support/past.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button, link } from "./support/screen.ts";
import { endedGames, storeRecords } from "./support/storage.ts";

test("two tabs follow each other, and record one result", async ({ context, page, rummy }) => {
  await rummy.open(3, "S3");
  await savedWith(page, "rummy", 0);
  const other = new RummyPlayer(await context.newPage());
  await other.visit("#/rummy");

  await page.bringToFront();
  await rummy.roll();
  await expect(other.cards).toHaveCount(12);
  await other.page.bringToFront();
  await other.playOut();
  await button(other.lastChance, "Play out anyway").tap();

  await expect(rummy.result).toContainText("13 rounds");
  expect(await endedGames(page)).toMatchObject([{ log: ["roll", "playOut"] }]);
});

test("an erase in one tab empties Stats in another", async ({ context, page }) => {
  await storeRecords(page, manyResults(1));
  await page.goto("#/stats");
  await expect(link(page, /2:00\.00$/)).toBeVisible();
  const other = await context.newPage();
  await other.goto("#/settings");
  await eraseAll(other);
  await expect(page.getByText("No games yet")).toBeVisible();
});
