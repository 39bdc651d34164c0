import { expect, test } from "./support/fixtures.ts";
import { button, dialog, tile } from "./support/screen.ts";

test("the best so far is kept for each number of ranks", async ({ page, rummy }) => {
  for (const { ranks, seed, rounds, best, isRecord } of [
    { ranks: 5, seed: "S5", rounds: 2, best: "2 rounds", isRecord: true },
    { ranks: 3, seed: "S3", rounds: 1, best: "1 round", isRecord: true },
    { ranks: 5, seed: "S2", rounds: 4, best: "2 rounds", isRecord: false },
    { ranks: 5, seed: "S3", rounds: 1, best: "1 round", isRecord: true },
  ]) {
    await rummy.open(ranks, seed);
    expect(await rummy.finish()).toBe(rounds);
    await page.reload();
    await expect(rummy.result).toContainText(`Best at ${ranks} ranks ${best}`);
    await expect(rummy.result.getByText("A new best!")).toBeVisible({ visible: isRecord });
  }
});

test("a finished game can't be undone, and Home offers a new one", async ({ page, rummy }) => {
  await rummy.open(5, "S5");
  await rummy.finish();
  await button(rummy.result, "Close").tap();
  await expect(rummy.button("Undo")).toHaveCount(0);

  await rummy.button("Home").tap();
  await expect(tile(page, "Dice Rummy")).toContainText("last game 2 rounds");
  await button(tile(page, "Dice Rummy"), "Play").tap();
  await expect(rummy.cards).toHaveCount(7);
});

test("a game given up sets no best", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await set.chooseFromMenu("Give up");
  await button(dialog(page, "Give up this game?"), "Give up").tap();
  await expect(set.result).toContainText("Given up");
  await expect(set.result).toContainText("Best so far None yet");
});
