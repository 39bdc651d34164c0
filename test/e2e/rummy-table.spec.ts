import { fingersOn, middle } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { answer, dialog } from "./support/screen.ts";

const PAIRS = ["2 of hearts", "2 of spades", "12 of diamonds", "12 of spades"];
const ASK = "Ask before I roll past a way out";

const headline = (page) => page.locator("header");

test("the headline counts the lone cards, and one shows what would rescue it", async ({
  page,
  rummy,
}) => {
  await rummy.resume(13, "PLAY6", 3);
  await expect(headline(page)).toContainText("5 alone");
  const lone = await rummy.group
    .locator("[aria-description*=alone]")
    .evaluateAll((cards) => cards.map((card) => Number.parseInt(card.ariaLabel, 10)));
  expect(lone).toEqual([1, 7, 8, 10, 11]);
  await expect(page.locator("[data-standing=safe]:has(.icon) > small")).toHaveText([
    "2",
    "5",
    "12",
    "13",
  ]);

  // The other three 10s, and the 11 of hearts between it and the 12.
  await rummy.tap(["10 of hearts"]);
  await expect(rummy.status).toContainText("any marked card would rescue it");
  const marked = await page
    .locator("[data-rescues]")
    .evaluateAll((cells) => cells.map((cell) => Number(cell.dataset.card)));
  expect(marked).toEqual([36, 37, 39, 42]);
});

test("one card from going out is announced, and a run says what it takes care of", async ({
  page,
  rummy,
}) => {
  await rummy.resume(13, "PLAY6", 7);
  await expect(headline(page)).toContainText("One card from going out!");
  await rummy.tap(["9 of hearts", "10 of hearts", "11 of hearts"]);
  await expect(rummy.status).toContainText("A run of 3: takes care of 9");
});

test("rolling past a way out is questioned once, and that is no hint", async ({ page, rummy }) => {
  await rummy.resume(13, "PLAY6", 8);
  await rummy.button("Roll").tap();
  await answer(page, "Look again?", "Look again");
  await expect(page.locator("[data-pointed]")).toHaveCount(0);
  await rummy.roll();
  await rummy.finish();
  // A hint would have cost the medal.
  await expect(rummy.result).toContainText("Bronze · 13 ranks");
});

test("the question can be turned off for good", async ({ page, rummy }) => {
  await rummy.resume(13, "PLAY6", 8);
  await rummy.button("Roll").tap();
  await dialog(page, "Look again?").getByRole("switch", { name: ASK }).tap();
  await answer(page, "Look again?", "Look again");
  await page.goto("#/settings");
  await expect(page.getByRole("switch", { name: ASK })).not.toBeChecked();
  await rummy.visit("#/rummy");
  await rummy.roll();
});

test("two pairs are laid in one tap and come back together, and overlapping fingers lose no tap", async ({
  page,
  rummy,
}) => {
  await rummy.resume(13, "PLAY6", 1);
  const before = await rummy.look();
  await rummy.meld(PAIRS);
  await expect(rummy.cards).toHaveCount(5);
  await expect(page.locator("[data-state=melded]")).toHaveText(["2", "2", "12", "12"]);
  await rummy.button("Undo").tap();
  await expect.poll(() => rummy.look()).toEqual(before);
  await expect(rummy.button("Undo")).toBeDisabled();

  const fingers = await fingersOn(page);
  const points = (await rummy.look())
    .filter(({ name }) => PAIRS.includes(name))
    .map(({ box }) => middle(box));
  for (const [first, second] of [points.slice(0, 2), points.slice(2)]) {
    await fingers.down(first);
    await fingers.down(first, second);
    await fingers.up();
  }
  await expect.poll(() => rummy.selection()).toEqual(PAIRS);
});

test("at 320 px no button moves on a 1, and large text keeps them whole", async ({
  page,
  rummy,
}) => {
  const boxes = (main) =>
    Promise.all(["Undo", "Hint", main, "Roll"].map((name) => rummy.button(name).boundingBox()));
  await page.setViewportSize({ width: 320, height: 568 });
  await rummy.resume(13, "PLAY3", 6);
  const before = await boxes("Meld");
  await rummy.roll();
  await expect.poll(() => boxes("Discard")).toEqual(before);

  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const name of ["Discard", "Roll"]) {
    const { x, width } = await rummy.button(name).boundingBox();
    expect(x + width).toBeLessThanOrEqual(320);
    expect(await rummy.button(name).evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
  }
});

test("a selected card that is out of sight is shown, and can be cleared", async ({ rummy }) => {
  await rummy.resume(99, "S2", 9);
  const [first] = await rummy.names();
  await rummy.tap([first]);
  await rummy.cards.last().scrollIntoViewIfNeeded();
  await expect(rummy.card(first)).not.toBeInViewport();
  await expect(rummy.status.locator(".rummy-chip")).toHaveText(first.split(" ")[0]);
  await rummy.button("Clear the selection").tap();
  await expect(rummy.selected).toHaveCount(0);
});

test("every action has a key", async ({ page, rummy }) => {
  const press = (key) => page.keyboard.press(key);
  await rummy.resume(13, "PLAY6", 0);
  await press("r");
  await rummy.card(PAIRS[0]).press("Space");
  await expect(rummy.selected).toHaveCount(1);
  await press("Escape");
  await expect(rummy.selected).toHaveCount(0);
  await rummy.tap(PAIRS);
  await press("m");
  await expect(rummy.cards).toHaveCount(5);
  await press("u");
  await expect(rummy.cards).toHaveCount(9);
  const status = await rummy.status.textContent();
  await press("h");
  await expect(rummy.status).not.toHaveText(status);

  await rummy.resume(13, "PLAY3", 7);
  await rummy.cards.first().tap();
  await press("d");
  await expect(rummy.status).toContainText("You discarded");

  await rummy.resume(13, "PLAY6", 9);
  await press("g");
  await expect(rummy.result).toContainText("9 rounds");
});

test("at the last chance, the main button never breaks the runs that go out", async ({
  page,
  rummy,
}) => {
  await rummy.open(13, "V10");
  for (let round = 1; round <= 3; round++) {
    await rummy.roll();
    const paired = rummy.cards.and(page.locator(":not([data-alone])"));
    await rummy.meld(await paired.evaluateAll((cards) => cards.map((card) => card.ariaLabel)));
  }
  await rummy.roll(7);
  await rummy.playOut();
  await expect(rummy.lastChance.getByRole("button", { name: "Lay kinds" })).toHaveCount(0);
  await answer(page, "Last chance to meld", "Look again");
  await rummy.meld([
    ...[3, 4, 5].map((rank) => `${rank} of clubs`),
    ...[6, 7, 8, 9].map((rank) => `${rank} of hearts`),
    ...[6, 7, 8].map((rank) => `${rank} of spades`),
  ]);
  await rummy.button("Go out").tap();
  await expect(rummy.result).toContainText("10 rounds");
});
