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
