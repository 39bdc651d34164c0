import { savedWith, tapDatabase, unsavedNotice } from "./support/faults.ts";
import { expect } from "./support/fixtures.ts";
import {
  acceptUpdate,
  cachedFiles,
  deleteCaches,
  downloadUpdate,
  releaseOf,
  test,
} from "./support/releases.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button, visitOnce } from "./support/screen.ts";
import { setVisibility } from "./support/time.ts";

const APP_SCRIPT = /^\/assets\/index-.*\.js$/;

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test("on a first visit, a release is offered mid-game and leaves the game as it was", async ({
  page,
  set,
  site,
}) => {
  await visitOnce(page);
  await set.open("classic", "S2");
  await set.takeSet();
  await set.tap((await set.names()).slice(0, 2));
  await expect(set.selected).toHaveCount(2);
  const game = async () => ({ table: await set.names(), selection: await set.selection() });
  const before = await game();

  site.release();
  await setVisibility(page, "hidden");
  await setVisibility(page, "visible");

  const offer = await button(page, "Update").boundingBox();
  expect((await set.look()).filter(({ box }) => overlap(box, offer))).toEqual([]);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await releaseOf(page)).toBe("first");

  await acceptUpdate(page);
  await expect.poll(game).toEqual(before);
  await expect(button(page, "Update")).toBeHidden();
});

test("updating one tab reloads no other, which plays on and can follow", async ({
  context,
  page,
  site,
}) => {
  await visitOnce(page);
  await page.reload();
  const other = new RummyPlayer(await context.newPage());
  await other.open(5, "S2");
  await other.roll(2);

  site.release();
  expect(await downloadUpdate(page)).toBe("installed");
  await expect(other.button("Update")).toBeVisible();
  await acceptUpdate(page);

  await site.stop();
  await other.page.bringToFront();
  await other.roll();
  // Its own release's worker and chunks, which it has not needed before.
  await other.button("Hint").tap();
  await expect(other.status).toHaveText("You can go out this round.");
  const hand = await other.names();
  await other.page.goto("#/settings");
  await expect(other.button("Erase all data")).toBeVisible();
  await other.visit("#/rummy");
  expect(await releaseOf(other.page)).toBe("first");

  await acceptUpdate(other.page);
  await expect.poll(() => other.names()).toEqual(hand);
});

test("an earlier release's files go at the first start with no other window", async ({
  context,
  page,
  site,
}) => {
  await visitOnce(page);
  const first = await cachedFiles(page);
  const other = await context.newPage();
  await visitOnce(other);
  site.release();
  await downloadUpdate(page);
  await acceptUpdate(page);
  expect(await cachedFiles(page)).toEqual(expect.arrayContaining(first));
  await Promise.all([page.close(), other.close()]);

  const later = await context.newPage();
  await visitOnce(later);
  await expect.poll(() => cachedFiles(later)).toHaveLength(first.length);
  expect(await cachedFiles(later)).not.toContainEqual(first.find((file) => APP_SCRIPT.test(file)));
});

test("a release that the host no longer has is not mended with parts of the next", async ({
  page,
  site,
}) => {
  await visitOnce(page);
  site.release();
  await downloadUpdate(page);
  await deleteCaches(page);
  await setVisibility(page, "visible");
  await expect(page.getByText("Not ready to play offline")).toBeVisible();
  expect(await cachedFiles(page)).not.toContain("/index.html");

  await acceptUpdate(page);
  await site.stop();
  await page.reload();
  await expect(page.getByText("Ready to play offline", { exact: true })).toBeVisible();
});

test("Update is withheld while a move is not saved", async ({ page, rummy, site }) => {
  const database = await tapDatabase(page);
  await visitOnce(page);
  await rummy.open(13, "S37");
  site.release();
  await downloadUpdate(page);
  await expect(button(page, "Update")).toBeVisible();

  await database.abortWrites(Infinity);
  await rummy.roll();
  await expect(unsavedNotice(page)).toBeVisible();
  await expect(button(page, "Update")).toBeHidden();

  await database.abortWrites(0);
  await acceptUpdate(page);
  await expect(rummy.reading("round")).toHaveText("1 round");
});

test("a download that is cut off leaves the old release whole, offline", async ({
  context,
  page,
  rummy,
  site,
}) => {
  await visitOnce(page);
  await rummy.open(13, "S37");
  await rummy.roll();
  await savedWith(page, "rummy", 1);

  site.release({ cut: APP_SCRIPT });
  expect(await downloadUpdate(page)).toBe("redundant");
  expect(site.cuts).toBeGreaterThan(0);
  await expect(button(page, "Update")).toBeHidden();
  await site.stop();
  await page.close();

  const later = new RummyPlayer(await context.newPage());
  await visitOnce(later.page);
  await later.visit("#/rummy");
  await later.roll();
  expect(await later.round()).toBe(2);
  expect(await releaseOf(later.page)).toBe("first");
});

test("a download that was cut off is offered once it arrives whole", async ({ page, site }) => {
  await visitOnce(page);
  site.release({ cut: APP_SCRIPT });
  expect(await downloadUpdate(page)).toBe("redundant");

  site.release();
  expect(await downloadUpdate(page)).toBe("installed");
  await site.stop();
  await acceptUpdate(page);
  await expect(page.getByText("Ready to play offline", { exact: true })).toBeVisible();
});
