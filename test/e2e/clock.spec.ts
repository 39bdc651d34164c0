import { expect, test } from "./support/fixtures.ts";
import { tile } from "./support/screen.ts";
import { freezeTime, setVisibility } from "./support/time.ts";

test.beforeEach(async ({ page, set }) => {
  await freezeTime(page);
  await set.open("classic", "S2");
  await page.clock.runFor(5500);
  await expect(set.timer).toHaveText("0:05");
});

test("Pause hides the cards and stops the clock", async ({ page, set }) => {
  await set.tap(["1 red striped oval"]);
  await expect(set.selected).toHaveCount(1);
  const table = await set.look();

  await set.button("Pause").tap();
  await expect(set.cards).toHaveCount(0);
  await page.clock.runFor(60_000);
  await expect(set.timer).toHaveText("0:05");

  await set.button("Resume").tap();
  await expect.poll(() => set.look()).toEqual(table);
  await page.clock.runFor(2000);
  await expect(set.timer).toHaveText("0:07");
});

test("the clock stops while the app is hidden, and the cards are back at once", async ({
  page,
  set,
}) => {
  await setVisibility(page, "hidden");
  await page.clock.runFor(60_000);
  await setVisibility(page, "visible");

  await expect(set.cards).toHaveCount(12);
  await page.clock.runFor(2000);
  await expect(set.timer).toHaveText("0:07");
});

test("hiding the app stores the clock", async ({ page, set }) => {
  await setVisibility(page, "hidden");
  const otherTab = await page.context().newPage();
  await otherTab.goto("#/");
  await expect(tile(otherTab, "Set")).toContainText("0:05");
  await expect(set.timer).toHaveText("0:05");
});

test("the clock stops on Home", async ({ page, set }) => {
  await set.button("Home").tap();
  await expect(tile(page, "Set")).toContainText("0:05");
  await page.clock.runFor(60_000);
  await set.open("classic");
  await expect(set.timer).toHaveText("0:05");
});
