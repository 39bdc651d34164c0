import { expect, test } from "./support/fixtures.ts";
import { button, dialog, tab, tile } from "./support/screen.ts";

test.beforeEach(({ page }) => page.goto("./"));

test("Play deals Classic, and then reads Continue", async ({ page, set }) => {
  await button(tile(page, "Set"), "Play").tap();
  await expect(page).toHaveURL(/#\/set\/classic$/);
  await expect(set.cards.first()).toBeVisible();
  await set.takeSet();
  await set.button("Back").tap();

  await expect(tile(page, "Set")).toContainText(/Classic · \d:\d\d/);
  await expect(button(tile(page, "Set"), "Continue")).toBeVisible();
  await expect(button(tile(page, "Dice Rummy"), "Play")).toBeVisible();
});

test("Rummy has 13 ranks unless chosen", async ({ page, rummy }) => {
  await button(tile(page, "Dice Rummy"), "Play").tap();
  await expect(rummy.reading("in deck")).toHaveText("45 in deck");
});

test("the choice of Set mode is played, and remembered", async ({ page, set }) => {
  await button(tile(page, "Set"), "Modes").tap();
  await button(page, "More").tap();
  await page.getByRole("button", { name: /^Twelve/ }).tap();
  await expect(set.button("Swap")).toBeVisible();
  await set.button("Back").tap();
  await expect(page.getByRole("heading", { name: "Set modes" })).toBeVisible();
  await button(page, "Back").tap();
  await expect(tile(page, "Set")).toBeVisible();
  await page.reload();
  await expect(tile(page, "Set")).toContainText("Twelve");
});

test("a look at another mode, or at Strict, hides no game under way", async ({ page, set }) => {
  await set.open("junior", "S2");
  await set.takeSet();
  await set.open("twelve");
  await page.goto("#/");
  await expect(tile(page, "Set")).toContainText(/Junior · \d:\d\d/);

  await button(tile(page, "Set"), "Continue").tap();
  await expect(set.reading("set")).toHaveText("1 set");
  await page.goto("#/modes/set");
  await page.getByRole("switch").check();
  await page.goto("#/");
  await expect(tile(page, "Set")).toContainText(/Junior · \d:\d\d/);
});

test("any number of ranks can be typed", async ({ page, rummy }) => {
  await button(tile(page, "Dice Rummy"), "Modes").tap();
  await button(page, /^Plain game/).tap();
  await page.getByRole("button", { name: "Your own" }).tap();
  await dialog(page, "Your own").getByRole("textbox").fill("42");
  await button(dialog(page, "Your own"), "Play").tap();
  await expect(rummy.reading("in deck")).toHaveText(`${4 * 42 - 7} in deck`);
});

test("the rules of both games are under Learn", async ({ page }) => {
  await tab(page, "Learn").tap();
  await page.getByRole("link", { name: "How to play" }).tap();
  await expect(page.getByText("A set is three cards on which each is all the same")).toBeVisible();
  await expect(page.getByText("Empty your hand in as few rounds")).toBeVisible();
});
