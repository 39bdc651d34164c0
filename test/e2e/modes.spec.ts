import { expect, test } from "./support/fixtures.ts";
import { savedSet } from "./support/saves.ts";
import { button, dialog } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

const USUAL = ["Classic", "Junior", "Sprint", "Puzzle", "Ultra", "Steps"];
const tiles = (page) => page.locator(".mode-name > b");

test("Modes shows the usual modes and those played, and the rest under More", async ({
  page,
  set,
}) => {
  await storeRecords(page, { ...savedSet("shuffle", "S2", 1), ...savedSet("twelve", "S2", 0) });
  await page.goto("#/modes/set");
  await expect(tiles(page)).toHaveText([...USUAL, "Shuffle"]);

  await button(page, "More").tap();
  await expect(tiles(page)).toHaveCount(14);
  const opened = await tiles(page).allTextContents();
  await button(page, /^Twelve/).tap();
  await expect(set.cards).toHaveCount(12);
  await set.takeSet();
  await set.button("Back").tap();
  await expect(button(page, /^Twelve.*In progress/)).toBeInViewport();
  await expect(tiles(page)).toHaveText(opened);

  await page.goto("#/");
  await page.goto("#/modes/set");
  await expect(tiles(page)).toHaveText([...USUAL, "Twelve", "Shuffle"]);
});

test("a mode that was given up stays on show", async ({ page, set }) => {
  await set.open("shuffle", "S2");
  await set.takeSet();
  await set.chooseFromMenu("Give up");
  await button(page.getByRole("dialog"), "Give up").tap();
  await expect(set.result).toBeVisible();
  await page.goto("#/modes/set");
  await expect(tiles(page)).toHaveText([...USUAL, "Shuffle"]);
});

test("Market comes first, and the plain game's sizes are one tile", async ({ page, rummy }) => {
  await page.goto("#/modes/rummy");
  await expect(tiles(page)).toHaveText(["Market", "Foresight", "Plain game"]);
  await button(page, /^Plain game/).tap();
  await button(dialog(page, "How long?"), /^Short/).tap();
  await expect(rummy.reading("in deck")).toHaveText("21 in deck");
});

test("Together says that the phone is shared, and keeps a mode chosen from under More", async ({
  page,
}) => {
  await page.goto("#/modes/together");
  await expect(page.getByText("Everyone shares this phone")).toBeVisible();
  await button(page, "More").tap();
  await page.getByRole("radio", { name: "Ghost" }).check();
  await button(page, "More").tap();
  await expect(page.getByRole("radio", { name: "Ghost" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Quad" })).toHaveCount(0);
});
