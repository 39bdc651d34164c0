import { expect, test } from "./support/fixtures.ts";
import { answer } from "./support/screen.ts";
import { endedGames } from "./support/storage.ts";

const QUESTION = "Start a new game?";

test("a named deal and New game each ask before they replace a game", async ({ page, set }) => {
  await set.resume("classic", "S2", 1);
  const table = await set.names();

  await page.goto("#/set/classic?deal=S8");
  await answer(page, QUESTION, "Keep playing");
  await expect(page).toHaveURL(/#\/set\/classic$/);
  expect(await set.names()).toEqual(table);

  await set.chooseFromMenu("New game");
  await answer(page, QUESTION, "Start new game");
  await expect(set.reading("set")).toHaveText("0 sets");
  await expect.poll(() => endedGames(page)).toMatchObject([{ seed: "S2", finished: false }]);
});
