import { expect, test } from "./support/fixtures.ts";
import { button, dialog } from "./support/screen.ts";
import { endedGames } from "./support/storage.ts";

const question = (page) => dialog(page, "Start a new game?");

test("New game asks first, and Keep playing changes nothing", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  const table = await set.names();
  await set.chooseFromMenu("New game");
  await button(question(page), "Keep playing").tap();

  await expect(question(page)).toBeHidden();
  expect(await set.names()).toEqual(table);
  expect(await endedGames(page)).toEqual([]);
});

test("the game replaced is recorded as given up, and keeps its log", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await set.pickWrongly();
  await set.chooseFromMenu("New game");
  await button(question(page), "Start new game").tap();

  await expect(set.reading("set")).toHaveText("0 sets");
  expect(await set.dealCode()).toMatch(/^CLASSIC-[2-9A-HJ-NP-Z]{6}$/);
  await expect
    .poll(() => endedGames(page))
    .toMatchObject([{ seed: "S2", finished: false, log: ["pick", "miss", "giveUp"] }]);
});

test("a game with no move is replaced without a question or a record", async ({ page, rummy }) => {
  await rummy.open(5, "S2");
  await rummy.chooseFromMenu("New game");
  expect(await rummy.dealCode()).toMatch(/^R05-\w{6}$/);
  expect(await endedGames(page)).toEqual([]);
});

test("another named deal asks before it replaces a game with moves", async ({ page, set }) => {
  await set.open("classic", "S2");
  await set.takeSet();

  await page.goto("#/set/classic?deal=S8");
  await button(question(page), "Keep playing").tap();
  await expect(page).toHaveURL(/#\/set\/classic$/);
  expect(await set.dealCode()).toBe("CLASSIC-S2");

  await page.goto("#/set/classic?deal=S8");
  await button(question(page), "Start new game").tap();
  expect(await set.dealCode()).toBe("CLASSIC-S8");
});

test("another number of ranks asks too", async ({ page, rummy }) => {
  await rummy.open(13, "S37");
  await rummy.roll();
  await page.goto("#/rummy?ranks=5");
  await button(question(page), "Start new game").tap();

  await expect(rummy.reading("in deck")).toHaveText("13 in deck");
  await expect
    .poll(() => endedGames(page))
    .toMatchObject([{ seed: "S37", finished: false, log: ["roll", "giveUp"] }]);
});
