import { storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { manyResults } from "./support/past.ts";
import { button, tile } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

test("a finished game can't be undone, and Home offers a new one", async ({ page, rummy }) => {
  await rummy.open(5, "S5");
  await rummy.finish();
  await expect.poll(async () => (await storedGame(page, "rummy"))?.endedAt).toBeDefined();
  await page.reload();
  await expect(rummy.result).toContainText("Your first game here");
  await expect(rummy.result).not.toContainText("New best");
  await expect(rummy.button("Undo")).toBeDisabled();

  await button(rummy.result, "Close").tap();
  await expect(tile(page, "Dice Rummy")).toContainText("5 ranks · Best: 2 rounds");
  await button(tile(page, "Dice Rummy"), "Play").tap();
  await expect(rummy.cards).toHaveCount(7);
});

test("once past games are added up, Home and a named deal start no worker", async ({
  page,
  set,
}) => {
  await storeRecords(page, manyResults(3));
  await page.goto("#/");
  await expect(tile(page, "Set")).toContainText("Best: 2:00");

  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.reload();
  await expect(tile(page, "Set")).toContainText("Best: 2:00");
  await set.open("classic", "S1");
  await set.takeSet();
  expect(workers).toEqual([]);
});
