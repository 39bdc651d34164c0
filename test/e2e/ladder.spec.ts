import { FORESIGHT_CHAPTERS, FORESIGHT_LADDER } from "../../src/engine/index.ts";
import { expect, test } from "./support/fixtures.ts";
import { solvedPuzzles } from "./support/past.ts";
import { button, dialog } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

test("the ladder keeps an earlier release's puzzles solved, and leads on from the last", async ({
  page,
}) => {
  const [pairs, ahead] = FORESIGHT_CHAPTERS;
  await storeRecords(page, solvedPuzzles([FORESIGHT_LADDER[0], ...pairs.seeds, ahead.seeds[0]]));
  await page.goto("#/ladder");
  await expect(page.getByRole("heading", { name: "7 of 102 solved" })).toBeVisible();
  await expect(page.getByRole("heading", { name: "Look ahead" })).toBeVisible();
  await expect(button(page, "Puzzle 2")).toBeVisible();

  await button(page, "Hard, 1 of 20 solved").tap();
  await expect(button(dialog(page, "Hard"), "Puzzle 20, gold")).toBeVisible();
  await button(dialog(page, "Hard"), "Puzzle 3, not solved").tap();
  await expect(page.getByText("Hard · puzzle 3 of 20")).toBeVisible();
  await page.goBack();
  await expect(button(page, "Pairs, 5 of 5 solved")).toBeVisible();
});
