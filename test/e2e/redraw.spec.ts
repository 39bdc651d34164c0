// Times can't be held in a test, so these hold the counts that cause them.
import { fingersOn, holdTheMoment, middle } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { firstSet } from "./support/set-player.ts";
import { storedRecords } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";
import { workOf } from "./support/work.ts";

/** Opens a game on a page where nothing happens by itself. */
async function openStill(page, open) {
  await freezeTime(page);
  await open();
  await page.clock.runFor(100);
  // The pace above Set's cards comes late: first its code, and then what it reads from storage.
  await expect(page.locator(".scoreboard > p > span")).toHaveText(/\S/);
  await storedRecords(page);
  await page.evaluate(() => document.fonts.ready);
  await holdTheMoment(page);
  return fingersOn(page);
}

function expectAtMost(work, budget) {
  expect(work.changedInFrame).toBeGreaterThan(0);
  expect(work.offTheBoard, "changes off the board in the tap's frame").toBe(0);
  for (const [name, most] of Object.entries(budget))
    expect.soft(work[name], name).toBeLessThanOrEqual(most);
}

const placeOf = async (player, name) => middle(await player.card(name).boundingBox());

test("selecting a Set card draws no component and needs no layout", async ({ page, set }) => {
  const fingers = await openStill(page, () => set.resume("classic", "S2", 1));
  const place = await placeOf(set, (await set.names())[0]);
  const work = await workOf(page, () => fingers.down(place));
  await expect(set.selected).toHaveCount(1);
  expectAtMost(work, { layouts: 0, styles: 1, components: 0, changedInFrame: 2 });
});

test("a set changes only cards in its frame, and keeps their nodes", async ({ page, set }) => {
  const fingers = await openStill(page, () => set.resume("classic", "S2", 2));
  const [a, b, c] = firstSet(await set.names());
  await set.tap([a, b]);
  const nodes = await page.evaluateHandle(() => [
    ...document.querySelectorAll(".table > button, .pictures svg"),
  ]);
  const place = await placeOf(set, c);
  const work = await workOf(page, () => fingers.down(place));
  await expect(set.reading("set")).toHaveText("3 sets");
  expectAtMost(work, { layouts: 2, styles: 4, components: 57, changedInFrame: 9 });

  // The three that fly to the pile are among them.
  expect(await nodes.evaluate((all) => all.filter((node) => node.isConnected).length)).toBe(24);
  await expect(page.locator(".pictures > .leaving")).toHaveCount(3);
  await expect(page.locator(".pictures > *")).toHaveCount(15);
});

test("selecting a Rummy card changes only that card in its frame", async ({ page, rummy }) => {
  const fingers = await openStill(page, () => rummy.resume(13, "S37", 1));
  await fingers.down(await placeOf(rummy, "2 of clubs"));
  const work = await workOf(page, () => fingers.up());
  await expect(rummy.status).toContainText("Not a meld yet");
  expectAtMost(work, { layouts: 1, styles: 2, components: 15, changedInFrame: 1 });
});
