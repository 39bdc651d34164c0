import { expect, test } from "./support/fixtures.ts";
import { pointedOut } from "./support/mode-player.ts";
import { RACES } from "./support/past.ts";
import { button, tile } from "./support/screen.ts";
import { storedRecords } from "./support/storage.ts";

test.use({ newcomer: true });

test("a newcomer's Play is the lesson, which outlasts a slip and a reload", async ({
  page,
  rummy,
}) => {
  await page.goto("./");
  await tile(page, "Dice Rummy").getByText("Play", { exact: true }).tap();
  await expect(rummy.status).toContainText("Your goal");
  await rummy.roll();
  await expect(rummy.status).toContainText("Your 7s make a “kind”");
  await rummy.meld(await pointedOut(rummy));
  await expect(rummy.status).toContainText("Undo takes them back");
  await rummy.press(rummy.button("Undo"));
  await rummy.roll();
  await expect(rummy.status).toContainText("Holding paid off");

  const logs = async () =>
    Object.values(await storedRecords(page)).map(({ log }) => log?.map(({ type }) => type));
  await expect.poll(logs).toContainEqual(["roll", "roll"]);
  await page.reload();
  await expect(rummy.status).toContainText("Holding paid off");
  await rummy.roll();
  await expect(rummy.status).toContainText("you may discard");
  await rummy.discard((await pointedOut(rummy))[0]);
  await rummy.roll();
  await expect(rummy.status).toContainText("are a run");
  await rummy.meld(await pointedOut(rummy));
  await expect(rummy.status).toContainText("find a run yourself");
  await rummy.press(rummy.button("Hint"));
  await expect.poll(() => pointedOut(rummy)).toEqual(["7 of hearts", "8 of hearts", "9 of hearts"]);
  await rummy.meld(await pointedOut(rummy));
  await rummy.press(rummy.button("Go out"));
  await expect(rummy.result).toContainText("4 rounds");
});

test("Skip leaves the same game, without the lesson", async ({ page, rummy }) => {
  await page.goto("#/learn/rummy");
  await rummy.roll();
  await expect(rummy.status).toContainText("make a “kind”");
  const hand = await rummy.names();
  await button(page, "Skip").tap();
  await expect(rummy.status).toContainText("You drew 4.");
  expect(await rummy.names()).toEqual(hand);
  expect(await pointedOut(rummy)).toEqual([]);
});

test("Market's rule is on the table at first, and then one tap away", async ({ page, rummy }) => {
  const rule = page.getByRole("region", { name: "Rule" });
  await rummy.visit("#/rummy/market?deal=PLAY3");
  await expect(rule).toContainText("two more cards turn up");
  await button(rule, "Close").tap();
  await expect
    .poll(async () => (await storedRecords(page)).settings?.modesSeen)
    .toContain("MARKET");
  await page.reload();
  await expect(rummy.cards.first()).toBeVisible();
  await expect(rule).toBeHidden();
  await button(page, "Rule").tap();
  await expect(rule).toBeVisible();
});

test("a race waits for the lesson, whose end leads back to it", async ({ page, rummy }) => {
  await page.goto(RACES.rummy.address);
  await button(page, "Learn to play first").tap();
  await expect(rummy.status).toContainText("Your goal");
  while (!(await rummy.button("Go out").isVisible())) await rummy.roll();
  await rummy.press(rummy.button("Go out"));
  await button(page, "On to the race").tap();
  await expect(rummy.button("Start")).toBeVisible();
});
