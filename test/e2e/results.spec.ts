import { storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, tile } from "./support/screen.ts";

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
