import { expect, test } from "./support/fixtures.ts";
import { button, dialog, tile } from "./support/screen.ts";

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

test("the Result's Home button leaves no game behind Home", async ({ page, rummy }) => {
  await rummy.open(3, "S3");
  await rummy.finish();
  await button(rummy.result, "Home").tap();
  await expectBackToLeave(page);
});

test("Home from two screens deep leaves neither behind it", async ({ page, set }) => {
  await set.open("classic", "S2");
  await page.getByRole("link", { name: "Learn", exact: true }).tap();
  await expect(button(page, "Skip")).toBeVisible();
  await button(page, "Home").tap();
  await expectBackToLeave(page);
});

test("a lesson taken from a game returns to it, one Back from Home", async ({ page, set }) => {
  await set.open("twelve", "S2");
  await page.getByRole("link", { name: "Learn", exact: true }).tap();
  await button(page, "Skip").tap();
  await expect(set.button("Swap")).toBeVisible();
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
  await set.button("Home").tap();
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

  for (const [name, player] of Object.entries(players)) {
    await page.goto(shortcuts.find((shortcut) => shortcut.name === name).url);
    await expect(player.cards.first()).toBeVisible();
    await page.goBack();
    await expectBackToLeave(page);
  }
});
