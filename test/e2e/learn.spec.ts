import { timedGame } from "../play/support/timed-finds.ts";
import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";

const SLOW_GAME = timedGame("a", { seconds: { 4: 60, 8: 50 } });

const poster = (page, name) => page.getByRole("region", { name, exact: true });

async function findSet(set, onward) {
  await expect(set.selected).toHaveCount(0);
  await set.tap(firstSet(await set.names()));
  await expect(set.status).toContainText("Set!");
  await set.button(onward).tap();
}

test("a lesson shows its way, and once finished keeps its tick", async ({ page, set }) => {
  await page.goto("#/learn");
  await button(poster(page, "Name the third card"), "Start").tap();
  await set.button("Next").tap();
  await expect(set.status).toContainText("Their third is not here.");
  await expect(set.selected).toHaveCount(2);
  await set.button("Back").tap();

  await button(page, "Start").tap();
  await expect(set.cards).toHaveCount(12);
  for (const onward of ["Next", "Next", "Next", "Done"]) await findSet(set, onward);
  await expect(poster(page, "Search the commonest")).toBeVisible();
  await expect.poll(async () => `${Object.keys(await storedRecords(page))}`).toContain("practice:");
  await page.reload();
  await expect(page.getByRole("link", { name: /Learned/ })).toHaveText(/^Name the third card/);
});

test("a warm-up deals the slow finds, and brings them back the next day", async ({ page, set }) => {
  await page.clock.install({ time: "2027-03-01T12:00:00" });
  await storeRecords(page, SLOW_GAME);
  await page.goto("#/learn");
  await expect(poster(page, "Warm-up")).toContainText("2 tables");
  await button(page, "Start").tap();
  await set.button("Hint").tap();
  await findSet(set, "Next");
  await expect(set.status).toContainText("Find a set");
  await page.clock.fastForward(30_000);
  await findSet(set, "Next");
  await expect(set.result).toContainText("0 of 2 quick");
  await expect(set.result).toContainText(/was 1:00 1 hint\s·\sBack tomorrow/);

  await button(set.result, "Done").tap();
  await expect(page.getByText("Today’s warm-up is done.")).toBeVisible();
  await page.clock.fastForward("24:00:00");
  await expect(poster(page, "Warm-up")).toContainText("2 tables");
});

test("a review leads from a slow find to its lesson, and back", async ({ page }) => {
  await storeRecords(page, SLOW_GAME);
  await page.goto("#/review/a");
  await page.getByRole("button", { name: /^Find 4/ }).tap();
  const tip = page.getByRole("link", { name: /^Quicker: Count one feature 6 singles/ });
  await expect(page.locator("[data-pointed]")).toHaveCount(6);
  await tip.tap();
  await expect(page.getByRole("heading", { name: "Count one feature" })).toBeAttached();
  await page.goBack();
  await expect(tip).toBeVisible();
});
