import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { builtFiles } from "./support/bytes.ts";
import { notice, tapDatabase, unsavedNotice } from "./support/faults.ts";
import { expect } from "./support/fixtures.ts";
import {
  acceptUpdate,
  cachedFiles,
  deleteCaches,
  downloadUpdate,
  isCode,
  releaseOf,
  test,
} from "./support/releases.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button, visitOnce } from "./support/screen.ts";
import { DIST, FIRST_RELEASE } from "./support/site.ts";
import { setVisibility } from "./support/time.ts";

const ready = (page) => page.getByText("Ready to play offline", { exact: true });

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}

test("on a first visit, a release is offered mid-game and leaves the game as it was", async ({
  page,
  set,
  site,
}) => {
  const database = await tapDatabase(page);
  await visitOnce(page);
  await set.open("classic", "S2");

  site.release();
  await setVisibility(page, "hidden");
  await setVisibility(page, "visible");
  const offer = await button(page, "Update").boundingBox();
  expect((await set.look()).filter(({ box }) => overlap(box, offer))).toEqual([]);
  await expect(page.getByRole("dialog")).toHaveCount(0);

  await test.step("Update is withheld while a move is not saved", async () => {
    await database.abortWrites(Infinity);
    await set.takeSet();
    await expect(unsavedNotice(page)).toBeVisible();
    await expect(button(page, "Update")).toBeHidden();
    await database.abortWrites(0);
  });

  await set.tap((await set.names()).slice(0, 2));
  await expect(set.selected).toHaveCount(2);
  const game = async () => ({ table: await set.names(), selection: await set.selection() });
  const before = await game();
  expect(await releaseOf(page)).toBe("first");

  await acceptUpdate(page);
  await expect.poll(game).toEqual(before);
  await expect(set.reading("set")).toHaveText("1 set");
  await expect(button(page, "Update")).toBeHidden();
});

test("an update reloads no other window, until that one needs code that has gone", async ({
  context,
  page,
  site,
}) => {
  await visitOnce(page);
  const other = new RummyPlayer(await context.newPage());
  await other.open(5, "S2");
  await other.roll();

  site.release();
  expect(await downloadUpdate(page)).toBe("installed");
  await expect(other.button("Update")).toBeVisible();
  await site.stop();
  await acceptUpdate(page);
  const assets = (await cachedFiles(page)).filter((file) => /assets/.test(file) && isCode(file));
  expect(assets.filter((file) => !/next\.\w+$/.test(file))).toEqual([]);

  await other.page.bringToFront();
  await other.roll();
  const hand = await other.names();
  expect(await releaseOf(other.page)).toBe("first");
  await expect(other.button("Update")).toBeVisible();

  await other.page.goto("#/train");
  await expect(other.page.getByRole("heading", { name: "Drills", level: 1 })).toBeVisible();
  expect(await releaseOf(other.page)).toBe("next");
  await other.visit("#/rummy");
  expect(await other.names()).toEqual(hand);
});

test("a release that the host no longer has is not mended with parts of the next", async ({
  page,
  site,
}) => {
  await visitOnce(page);
  site.release();
  await downloadUpdate(page);
  await expect(button(page, "Update")).toBeVisible();
  await deleteCaches(page);
  await setVisibility(page, "visible");
  await expect(page.getByText("Not ready to play offline")).toBeVisible();
  expect(await cachedFiles(page)).not.toContain("/index.html");

  await acceptUpdate(page);
  await site.stop();
  await page.reload();
  await expect(ready(page)).toBeVisible();
});

test("Update says why it can't, and loses nothing by trying", async ({ page, site }) => {
  const database = await tapDatabase(page);
  await visitOnce(page);
  site.release();
  await downloadUpdate(page);
  async function expectRefusal(reason) {
    await button(page, "Update").tap();
    await notice(page, reason).getByRole("button").tap();
    expect(await releaseOf(page)).toBe("first");
  }

  await database.abortWrites(Infinity);
  await page.goto("#/settings");
  await page.getByRole("switch", { name: "Sound" }).tap();
  await button(page, "Back").tap();
  await expectRefusal("until everything is saved");
  await database.abortWrites(0);

  const unanswered = [];
  site.answers = [[/./, (to) => unanswered.push(to)]];
  await deleteCaches(page);
  await expectRefusal("Still updating");
  site.answers = [[/./, (to) => to.destroy()]];
  for (const to of unanswered) to.destroy();
  await notice(page, "check the connection").getByRole("button").tap();

  site.answers = [];
  await acceptUpdate(page);
  await page.goto("#/settings");
  await expect(page.getByRole("switch", { name: "Sound" })).not.toBeChecked();
});

test("a release that arrives in part leaves the old one whole, and is offered once it is", async ({
  page,
  site,
  nextBuild,
}) => {
  const script = /^\/assets\/index-.*\.js$/;
  const oldPage = await readFile(join(DIST, "index.html"));
  async function cutOff(to, path) {
    const body = await readFile(join(nextBuild, path));
    to.writeHead(200, { "content-length": body.length, "content-type": "text/javascript" });
    to.write(body.subarray(0, body.length >> 1), () => to.destroy());
  }
  const wrongPage = [/^\/index\.html$/, (to) => to.end(oldPage)];
  const noScript = [script, (to) => to.end(oldPage)];
  await visitOnce(page);
  site.release();
  // A file that arrives whole is kept, so the page stays wrong until it is the only fault left.
  site.answers = [wrongPage, noScript];
  expect(await downloadUpdate(page)).toBe("redundant");
  site.answers = [wrongPage, [script, cutOff]];
  expect(await downloadUpdate(page)).toBe("redundant");

  site.answers = [[/./, (to) => to.destroy()]];
  await page.reload();
  await expect(ready(page)).toBeVisible();
  expect(await releaseOf(page)).toBe("first");
  await expect(button(page, "Update")).toBeHidden();

  site.answers = [wrongPage];
  expect(await downloadUpdate(page)).toBe("redundant");
  site.answers = [];
  expect(await downloadUpdate(page)).toBe("installed");
  await site.stop();
  await acceptUpdate(page);
  await expect(ready(page)).toBeVisible();
});

test.describe("from an earlier release", () => {
  test.use({ firstBuild: process.env.EARLIER ?? FIRST_RELEASE });

  test("an update leaves none of its files in any cache", async ({ page, site }) => {
    await visitOnce(page);
    site.release({ build: DIST });
    expect(await downloadUpdate(page)).toBe("installed");
    await site.stop();
    await Promise.all([page.waitForEvent("load"), button(page, "Update").tap()]);
    await expect(ready(page)).toBeVisible();
    const kept = (await builtFiles()).kept.filter((file) => file !== "sw.js");
    expect((await cachedFiles(page)).sort()).toEqual(kept.map((file) => `/${file}`).sort());
  });
});
