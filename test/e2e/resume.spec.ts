import { giveAndroidBack, systemBack } from "./support/back.ts";
import { storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button, tile, visitOnce } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { freezeTime } from "./support/time.ts";

test.use({ serviceWorkers: "allow" });

test("Set carries on after the browser is closed and the server stopped", async ({
  profile,
  site,
}) => {
  let page = await profile.open();
  let set = new SetPlayer(page);
  await visitOnce(page);
  await freezeTime(page);
  await set.open("classic", "S2");
  await set.takeSet();
  await page.clock.runFor(7500);
  await set.takeSet();
  await set.tap((await set.names()).slice(3, 5));
  await expect(set.selected).toHaveCount(2);
  await page.clock.runFor(100);
  const table = await set.look();

  await profile.close();
  await site.stop();
  page = await profile.open();
  set = new SetPlayer(page);
  await freezeTime(page);
  await page.goto("./");

  await expect(button(page, "Resume")).toBeVisible();
  await expect(set.cards).toHaveCount(0);
  await page.clock.runFor(5000);
  await button(page, "Resume").tap();
  await expect.poll(() => set.look()).toEqual(table);
  await expect(set.timer).toHaveText("0:07");

  await set.tap(await set.selection());
  await set.takeSet();
  await page.clock.runFor(2000);
  await expect(set.reading("set")).toHaveText("3 sets");
  await expect(set.timer).toHaveText("0:09");
});

test("Rummy carries on after the browser is closed and the server stopped", async ({
  profile,
  site,
}) => {
  let page = await profile.open();
  let rummy = new RummyPlayer(page);
  await visitOnce(page);
  await rummy.open(13, "S37");
  await rummy.roll(4);
  const beforeMeld = await rummy.names();
  await rummy.meld(["4 of hearts", "5 of hearts", "6 of hearts"]);
  await rummy.tap(["2 of clubs", "8 of spades"]);
  await expect(rummy.selected).toHaveCount(2);
  await expect.poll(async () => (await storedGame(page, "rummy")).selection).toHaveLength(2);
  const hand = await rummy.look();

  await profile.close();
  await site.stop();
  page = await profile.open();
  rummy = new RummyPlayer(page);
  await giveAndroidBack(page);
  await page.goto("./");

  await expect(button(page, "Resume")).toBeVisible();
  await systemBack(page);
  await expect(tile(page, "Dice Rummy")).toContainText("13 ranks · round 4");
  await button(tile(page, "Dice Rummy"), "Continue").tap();
  await expect.poll(() => rummy.look()).toEqual(hand);
  await expect(rummy.die).toHaveAccessibleName("The die shows 3");
  expect(await rummy.justDrawn()).toEqual(["1 of spades", "5 of diamonds", "8 of clubs"]);

  await rummy.button("Undo").tap();
  await expect.poll(() => rummy.names()).toEqual(beforeMeld);
  await expect(rummy.button("Undo")).toBeDisabled();
  // As many rounds as this deal takes when it is played in one sitting.
  expect(await rummy.finish()).toBe(8);
});
