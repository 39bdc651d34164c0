import { mkdir, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { launchOptions } from "./support/chromium.ts";
import {
  jamConnections,
  jamTransactions,
  savedWith,
  storedGame,
  tapDatabase,
  unsavedNotice,
} from "./support/faults.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/kill.ts";
import { button, dialog } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { endedGames, leaveApp } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";

test("a dropped connection is opened again at the next move", async ({ page, set }) => {
  const database = await tapDatabase(page);
  // With time stopped, no later retry can come to the rescue.
  await freezeTime(page);
  await set.open("classic", "S2");
  await savedWith(page, "set/classic", 0);

  await database.dropConnections();
  await set.takeSet();

  await savedWith(page, "set/classic", 1);
  await expect(unsavedNotice(page)).toBeHidden();
});

test("a game outlives the browser closing and clearing its database", async ({
  context,
  page,
  set,
  site,
}) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await savedWith(page, "set/classic", 1);

  const devtools = await context.newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.clearDataForOrigin", { origin, storageTypes: "indexeddb" });
  await set.takeSet();

  // Until the app has made its database again, reading it fails.
  await expect(() => savedWith(page, "set/classic", 2)).toPass();
});

test("an aborted write is tried again at once", async ({ page, rummy }) => {
  const database = await tapDatabase(page);
  await freezeTime(page);
  await rummy.open(13, "S37");
  await savedWith(page, "rummy", 0);

  await database.abortWrites(1);
  await rummy.roll();

  await savedWith(page, "rummy", 1);
  expect(await database.abortsLeft()).toBe(0);
  await expect(unsavedNotice(page)).toBeHidden();
});

test("a last move and its result are stored together or not at all", async ({ page, rummy }) => {
  const database = await tapDatabase(page);
  await rummy.open(3, "S3");
  await rummy.roll();
  await savedWith(page, "rummy", 1);

  await database.abortWrites(Infinity, "result:");
  await rummy.playOut();
  await button(rummy.lastChance, "Play out anyway").tap();
  await expect(unsavedNotice(page)).toBeVisible();
  expect((await storedGame(page, "rummy")).log).toHaveLength(1);
  expect(await endedGames(page)).toEqual([]);

  await database.abortWrites(0);
  await expect(unsavedNotice(page)).toBeHidden();
  expect(await endedGames(page)).toMatchObject([{ log: ["roll", "playOut"] }]);
});

test("with site data blocked, a game plays at once under a notice", async ({ victim }) => {
  const blockSiteData = { profile: { default_content_setting_values: { cookies: 2 } } };
  await mkdir(join(victim.dir, "Default"));
  await writeFile(join(victim.dir, "Default", "Preferences"), JSON.stringify(blockSiteData));
  const page = await victim.open(launchOptions);
  const set = new SetPlayer(page);
  await freezeTime(page);

  await set.open("classic", "S2");

  await expect(unsavedNotice(page)).toBeVisible();
  await set.takeSet();
  await expect(set.reading("set")).toHaveText("1 set");
});

test("with storage full, a game plays, and is saved once there is room", async ({
  profile,
  site,
}) => {
  const page = await profile.open();
  const set = new SetPlayer(page);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(site.url);
  await devtools.send("Storage.overrideQuotaForOrigin", { origin, quotaSize: 1 });
  await freezeTime(page);

  await set.open("classic", "S2");
  await set.takeSet();
  await expect(unsavedNotice(page)).toBeVisible();
  // Closing the tab would lose the game, so the browser asks first.
  const asking = page.waitForEvent("dialog");
  await page.close({ runBeforeUnload: true });
  await (await asking).dismiss();

  await devtools.send("Storage.overrideQuotaForOrigin", { origin });
  await page.clock.resume();
  await expect(unsavedNotice(page)).toBeHidden();
  await page.reload();
  await expect(set.reading("set")).toHaveText("1 set");
});

const JAMS = { "never opens": jamConnections, "never answers": jamTransactions };

for (const [name, jam] of Object.entries(JAMS)) {
  test(`when storage ${name}, a new game starts, and the old one is offered later`, async ({
    context,
    page,
    set,
  }) => {
    await set.open("classic", "S2");
    await set.takeSet();
    const earlier = await set.names();
    await savedWith(page, "set/classic", 1);
    await leaveApp(page);
    const unjam = await jam(context);
    await page.bringToFront();

    await freezeTime(page);
    await page.goto("./#/set/classic");
    await page.clock.runFor(2000);
    await expect(set.cards.first()).toBeVisible();
    await expect(unsavedNotice(page)).toBeVisible();
    await set.takeSet();
    await set.takeSet();
    const table = await set.names();

    await unjam();
    await page.clock.resume();
    await expect(unsavedNotice(page)).toBeHidden();
    await savedWith(page, "set/classic", 2);
    await page.reload();
    await expect.poll(() => set.names()).toEqual(table);

    await set.chooseFromMenu("Give up");
    await button(dialog(page, "Give up this game?"), "Give up").tap();
    await set.result.getByRole("button", { name: "Continue the earlier game" }).tap();
    await expect.poll(() => set.names()).toEqual(earlier);
  });
}
