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
  await expect(tile(page, "Dice Rummy")).toContainText("try Market");
  await button(tile(page, "Dice Rummy"), "Play").tap();
  await expect(rummy.cards).toHaveCount(7);
});

test("once past games are added up, Home and a named deal start no worker", async ({
  page,
  set,
}) => {
  await storeRecords(page, manyResults(3));
  await page.goto("#/");
  await expect(tile(page, "Set")).toContainText("Next: 1:30 for ruby");

  const workers = [];
  page.on("worker", (worker) => workers.push(worker));
  await page.reload();
  await expect(tile(page, "Set")).toContainText("Next: 1:30 for ruby");
  await set.open("classic", "S1");
  await set.takeSet();
  expect(workers).toEqual([]);
});

test("Market is offered until it has been tried, and Play stays the plain game", async ({
  page,
  rummy,
}) => {
  const poster = tile(page, "Dice Rummy");
  await rummy.open(5, "S5");
  await rummy.finish();
  await rummy.result.getByRole("button", { name: "try Market" }).tap();
  await expect(page).toHaveURL(/#\/rummy\/market$/);
  await rummy.press(rummy.button("Roll"));
  await page.goto("#/");
  await expect(poster).toContainText("Market · ");
  await button(poster, "Continue").tap();

  await rummy.chooseFromMenu("Give up");
  await button(page.getByRole("dialog").last(), "Give up").tap();
  await button(rummy.result, "Close").tap();
  await expect(poster).toContainText("5 ranks · Best: 1 over par");
  await button(poster, "Play").tap();
  await expect(page).toHaveURL(/#\/rummy$/);
});
