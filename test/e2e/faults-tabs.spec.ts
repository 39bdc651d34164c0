import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button } from "./support/screen.ts";
import { endedGames } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";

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

test("a move in a stale tab never overwrites newer progress", async ({ context, page, rummy }) => {
  // Like a tab that a phone has frozen, the stale one runs no timers and hears no news.
  await freezeTime(page);
  await rummy.open(13, "S37");
  await rummy.roll();
  await savedWith(page, "rummy", 1);
  const stale = new RummyPlayer(await context.newPage());
  await stale.page.addInitScript(() => {
    BroadcastChannel.prototype.addEventListener = () => {};
  });
  await stale.visit("#/rummy");
  // This read queues behind whatever the tab began as it opened.
  await savedWith(stale.page, "rummy", 1);

  await page.bringToFront();
  for (let rolls = 0; rolls < 2; rolls++) {
    await page.clock.runFor(400); // Past the guard against a double tap.
    await rummy.roll();
  }
  const { log } = await savedWith(page, "rummy", 3);
  expect(await stale.round()).toBe(1);
  await stale.page.bringToFront();
  await stale.button("Roll").tap();

  await expect.poll(() => stale.names()).toEqual(await rummy.names());
  expect((await savedWith(page, "rummy", 3)).log).toEqual(log);
});
