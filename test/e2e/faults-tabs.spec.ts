import { eraseAll } from "./support/backups.ts";
import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { manyResults } from "./support/past.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button, dialog, link } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { endedGames, storedRecords, storeRecords } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";

/** Playwright has every page believe that it has the focus, so the event has to be acted out. */
async function bringToFront(page) {
  await page.bringToFront();
  await page.evaluate(() => dispatchEvent(new Event("focus")));
}

test("two tabs follow each other, and record one result", async ({ context, page, rummy }) => {
  await rummy.open(3, "S3");
  await savedWith(page, "rummy", 0);
  const other = new RummyPlayer(await context.newPage());
  await other.visit("#/rummy");

  await expect(rummy.button("Play here")).toBeVisible();
  await bringToFront(page);
  await rummy.roll();
  await expect(other.cards).toHaveCount(12);
  await bringToFront(other.page);
  await other.playOut();
  await button(other.lastChance, "Play out anyway").tap();

  await expect(rummy.result).toContainText("13 rounds");
  expect(await endedGames(page)).toMatchObject([{ log: ["roll", "playOut"] }]);
});

test("a window that has followed a game of Set plays on from the other's table", async ({
  context,
  page,
  set,
}) => {
  await set.resume("classic", "S2", 1);
  const other = new SetPlayer(await context.newPage());
  await other.open("classic");
  await other.takeSet();
  await expect(set.reading("set")).toHaveText("2 sets");
  await set.button("Play here").tap();
  await expect.poll(() => set.names()).toEqual(await other.names());
  await set.takeSet();
  await savedWith(page, "set/classic", 3);
});

test("of two visible windows, one plays the computer and the other follows", async ({
  context,
  page,
}) => {
  await freezeTime(page);
  const other = await context.newPage();
  for (const window of [page, other]) {
    await window.goto("#/computer/junior?level=8&deal=FULL");
    await expect(new SetPlayer(window).cards.first()).toBeVisible();
  }
  await button(page, "Play here").tap();
  await expect(button(other, "Play here")).toBeVisible();
  await expect(button(page, "Play here")).toBeHidden();

  await page.clock.runFor(30_000);
  await page.clock.resume();
  for (const window of [page, other]) await expect(dialog(window, "Result")).toBeVisible();
  const keys = Object.keys(await storedRecords(page));
  expect(keys.filter((key) => /^(game|result):/.test(key))).toHaveLength(2);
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
