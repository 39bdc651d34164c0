import { giveAndroidBack, skippedEntries, systemBack } from "./support/back.ts";
import { whenAllReady } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { SAMPLE } from "./support/past.ts";
import { answer, board, button, dialog, link, showBoard, tab, tile } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { storeRecords } from "./support/storage.ts";

const expectHome = (page) => expect(tile(page, "Set")).toBeVisible();

/** Home must lie at the bottom of the app's history, where Back closes an installed app. */
async function expectBackToLeave(page) {
  await expectHome(page);
  await page.goBack();
  await expect(page).toHaveURL("about:blank");
}

test("Back closes a dialog, then goes Home, with nothing lost", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await set.tap((await set.names()).slice(0, 1));
  const table = await set.look();

  await set.button("Menu").tap();
  await expect(dialog(page, "Menu")).toBeVisible();
  await page.goBack();
  await expect(dialog(page, "Menu")).toBeHidden();
  await expect(page).toHaveURL(/#\/set\/classic$/);

  await page.goBack();
  await button(tile(page, "Set"), "Continue").tap();
  await expect.poll(() => set.look()).toEqual(table);
  await page.goBack();
  await expectBackToLeave(page);
});

test("Back answers a question with no", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await set.chooseFromMenu("Give up");
  await page.goBack();
  await expect(page.getByRole("dialog")).toHaveCount(0);
  expect(await set.takeSet()).toBeDefined();
});

test("the Result's Close leaves no game behind Home", async ({ page, rummy }) => {
  await rummy.open(3, "S3");
  await rummy.finish();
  await button(rummy.result, "Close").tap();
  await expectBackToLeave(page);
});

test("Home from two screens deep leaves neither behind it", async ({ page, set }) => {
  await set.open("classic", "S2");
  await page.goto("#/stats");
  await tab(page, "Play").tap();
  await expectBackToLeave(page);
});

test("a lesson gives way to the game in progress, one Back from Home", async ({ page, set }) => {
  await set.open("twelve", "S2");
  await set.takeSet();
  const table = await set.names();
  await set.button("Back").tap();
  await expectHome(page);
  await page.goto("#/learn/twelve");
  await button(page, "Skip").tap();
  await expect.poll(() => set.names()).toEqual(table);
  await page.goBack();
  await expectBackToLeave(page);
});

test("a link to the address already open adds no step, nor does a reload", async ({
  page,
  set,
}) => {
  await set.open("classic");
  await page.evaluate(() => location.assign(location.hash));
  await page.reload();
  await set.button("Back").tap();
  await expectBackToLeave(page);
});

test("each home-screen shortcut opens its game, with Home behind it", async ({
  page,
  set,
  rummy,
}) => {
  const { shortcuts } = await (await page.request.get("manifest.webmanifest")).json();
  const players = { Set: set, "Dice Rummy": rummy };
  expect(shortcuts.map(({ name }) => name)).toEqual(expect.arrayContaining(Object.keys(players)));

  await giveAndroidBack(page);
  for (const [name, player] of Object.entries(players)) {
    await page.goto(shortcuts.find((shortcut) => shortcut.name === name).url);
    await expect(player.cards.first()).toBeVisible();
    await systemBack(page);
    await expectBackToLeave(page);
  }
});

test("no entry is added that Android's Back would skip", async ({ page }) => {
  const skipped = await skippedEntries(page);
  await page.goto("#/steps");
  await button(page, "Step 1: colour").tap();
  await expect(page.getByRole("heading", { name: "Step 1" })).toBeAttached();
  await page.goBack();
  await expect(button(page, "Step 1: colour")).toBeVisible();
  await page.goBack();
  await expectBackToLeave(page);
  expect(skipped).toEqual([]);
});

test("Escape as the first key leaves no game", async ({ page, set }) => {
  await set.open("classic", "S2");
  await page.keyboard.press("Escape");
  await page.keyboard.press("q");
  await expect(set.selected).toHaveCount(1);
  await page.goBack();
  await expectBackToLeave(page);
});

test("the calendar keeps its month, and shows a half-played day", async ({ page, set }) => {
  const day = (state) =>
    page.getByRole("button", { name: `10 February 2026: Set puzzle ${state}` });
  await page.clock.setFixedTime("2026-03-11T12:00");
  await page.goto("#/daily");
  await button(page, "Previous month").tap();
  await day("not played yet").tap();
  await expect(dialog(page, "10 February 2026")).toBeVisible();
  await whenAllReady(page);
  await page.goBack();
  await expect(page.locator("dialog")).toHaveCount(0);
  await day("not played yet").tap();
  await link(tile(dialog(page, "10 February 2026"), "Set puzzle"), "Play")
    .last()
    .tap();
  await expect(set.cards).toHaveCount(12);
  await set.tap(firstSet(await set.names()));
  await expect(set.reading("set")).toHaveText("1 set");

  await set.button("Back").tap();
  await expect(day("in progress")).toBeVisible();
});

test("Stats keeps its game while a review is open", async ({ page }) => {
  await storeRecords(page, SAMPLE);
  await page.goto("#/stats");
  await expect(board(page, "Puzzle")).not.toBeChecked();
  await showBoard(page, "Puzzle");
  await tile(page, "Recent games").getByRole("link").first().tap();
  await expect(button(page, "Summary")).toBeVisible();
  await button(page, "Back").tap();
  await expect(board(page, "Puzzle")).toBeChecked();
});

test("a review leads back to its Result, even when opened directly", async ({ page, rummy }) => {
  async function expectBackToResult() {
    await expect(rummy.button("Moments")).toBeVisible();
    await rummy.button("Back").tap();
    await expect(rummy.result).toContainText("R03-S3");
  }
  await rummy.open(3, "S3");
  await rummy.finish();
  await button(rummy.result, "Review").tap();
  await expect(page).toHaveURL(/#\/review\//);
  const review = page.url();
  await expectBackToResult();

  await page.goto("about:blank");
  await page.goto(review);
  await expectBackToResult();
  await button(rummy.result, "Close").tap();
  await expectHome(page);
});

test("either Back asks before it drops a drill's round", async ({ page, set }) => {
  await page.goto("#/train");
  await button(page, "Start Find the only set").tap();
  await expect(set.cards).toHaveCount(9);
  await set.tap(firstSet(await set.names()));
  await expect(set.reading("correct")).toHaveText("1 correct");

  await set.button("Back").tap();
  await answer(page, "Leave this round?", "Keep playing");
  await expect(set.reading("correct")).toHaveText("1 correct");
  await page.goBack();
  await answer(page, "Leave this round?", "Leave");
  await expect(button(page, "Start Find the only set")).toBeVisible();
  await page.goBack();
  await expectBackToLeave(page);
});

test("a lesson leads to a new game, not to the last one's Result", async ({ page, set }) => {
  await set.resume("classic", "S2", -1);
  await set.takeSet();
  await button(set.result, "Close").tap();
  await link(page, "Learn").tap();
  await page.getByRole("link", { name: /^How to play/ }).tap();
  await link(page, "Take the one-minute lesson").first().tap();
  // Skip and the last step's Play a game are one action.
  await button(page, "Skip").tap();
  await expect(set.reading("set")).toHaveText("0 sets");
  await expect(set.result).toBeHidden();
  await page.goBack();
  await expect(page).toHaveURL(/#\/help$/);
});
