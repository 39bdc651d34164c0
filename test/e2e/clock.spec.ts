import { storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { answer, dialog, tile } from "./support/screen.ts";
import { freezeTime, setVisibility } from "./support/time.ts";

test.beforeEach(async ({ page, set }) => {
  await freezeTime(page);
  await set.open("classic", "S2");
  await page.clock.runFor(5500);
  await expect(set.timer).toHaveText("0:05");
});

test("Pause hides the cards and stops the clock, across a reload too", async ({ page, set }) => {
  await set.tap(["1 red striped oval"]);
  await expect(set.selected).toHaveCount(1);
  const table = await set.look();

  await set.button("Pause").tap();
  await expect(set.cards).toHaveCount(0);
  await expect.poll(async () => (await storedGame(page, "set/classic")).paused).toBe(true);
  await page.reload();
  await expect(set.button("Resume")).toBeVisible();
  await page.clock.runFor(60_000);
  await expect(set.timer).toHaveText("0:05");
  await expect(set.cards).toHaveCount(0);

  await set.button("Resume").tap();
  await expect.poll(() => set.look()).toEqual(table);
  await page.clock.runFor(2000);
  await expect(set.timer).toHaveText("0:07");
});

test("five minutes with no touch pause the game, and let the screen sleep", async ({
  page,
  set,
}) => {
  await page.evaluate(() => {
    navigator.wakeLock.request = async () => {
      window.isAwake = true;
      return { release: async () => void Object.assign(window, { isAwake: false }) };
    };
  });
  await set.button("Pause").tap();
  await page.clock.runFor(500);
  await set.button("Resume").tap();
  await page.clock.runFor(100);
  await page.clock.fastForward("04:00");
  await set.tap(["1 red striped oval"]);
  await page.clock.fastForward("04:59");
  await expect(set.cards).toHaveCount(12);
  expect(await page.evaluate(() => window.isAwake)).toBe(true);
  await page.clock.runFor(2000);
  await expect(set.button("Resume")).toBeVisible();
  await page.clock.fastForward("01:00:00");
  await expect(set.timer).toHaveText("9:05");
  expect(await page.evaluate(() => window.isAwake)).toBe(false);
});

test("a deal that was left with no move comes back with its time", async ({ page, set }) => {
  await set.open("classic", "S3");
  await expect(set.timer).toHaveText("0:00");
  await set.open("classic", "S2");
  await page.clock.runFor(100);
  await expect(set.timer).toHaveText("0:05");
});

test("a reload takes nothing off the clock", async ({ page, set }) => {
  // A leap of simulated time during a write makes the app drop its connection, so this one is awaited.
  await page.clock.runFor(600);
  await expect
    .poll(async () => (await storedGame(page, "set/classic")).elapsed)
    .toBeGreaterThanOrEqual(6000);
  await page.clock.runFor(1000);
  await page.reload();
  await expect(set.timer).toHaveText("0:07");
});

test("hiding the app stops and stores the clock, and the cards are back at once", async ({
  page,
  set,
}) => {
  await setVisibility(page, "hidden");
  const otherTab = await page.context().newPage();
  await otherTab.goto("#/");
  await expect(tile(otherTab, "Set")).toContainText("0:05");
  await otherTab.close();
  await page.clock.runFor(60_000);
  await setVisibility(page, "visible");

  await expect(set.cards).toHaveCount(12);
  await expect(page.locator("[data-stopped]")).toHaveCount(0);
  await page.clock.runFor(2000);
  await expect(set.timer).toHaveText("0:07");
});

test("the clock stands under How to play and under a question", async ({ page, set }) => {
  await set.takeSet();
  for (const [item, title, onward] of [
    ["How to play", "How to play", "Close"],
    ["New game", "Start a new game?", "Keep playing"],
  ]) {
    await set.chooseFromMenu(item);
    await expect(dialog(page, title)).toBeVisible();
    await page.clock.runFor(60_000);
    await answer(page, title, onward);
    await expect(dialog(page, title)).toBeHidden();
    await page.clock.runFor(1000);
  }
  await expect(set.timer).toHaveText("0:07");
});
