import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { RACES, SAMPLE, storeRecords } from "./support/past.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button, dialog, openCode, visitOnce } from "./support/screen.ts";
import { endedGames } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";

test("a game finished in one profile is raced in another, offline", async ({
  page,
  site,
  profile,
  rummy,
}) => {
  const NAME = "<b>Ada</b> & co";
  const friend = new RummyPlayer(await profile.open());
  await visitOnce(page);
  await visitOnce(friend.page);
  await site.stop();
  for (const each of [page, friend.page]) await each.goto("about:blank");

  await rummy.open(5, "S9");
  const dealt = await rummy.names();
  await rummy.roll(3);
  expect(await rummy.finish()).toBe(3);
  await button(rummy.result, "Share").tap();
  await page.getByRole("textbox", { name: "Your name" }).fill(NAME);
  const message = page.getByRole("textbox", { name: "What is shared" });
  await expect(message).toHaveValue(/3 rounds\. Race me:\n.*&name=/);

  await friend.page.goto("#/");
  await openCode(friend.page, await message.inputValue());
  await expect(friend.page.getByText(`${NAME} starts with the same cards`)).toBeVisible();
  expect(await friend.names()).toEqual(dealt);
  await friend.roll(2);
  await savedWith(friend.page, "rummy", 2);
  await friend.page.reload();
  await expect(friend.page.getByText(/held \d+ cards after round 1$/)).toBeVisible();

  expect(await friend.finish()).toBe(2);
  await expect(friend.result).toContainText("You win the race!");
  await expect(friend.result).toContainText(`You 2 rounds${NAME} 3 rounds`);
});

test("a ghost in Set keeps to the game's clock", async ({ page, set }) => {
  // It found a set every four seconds.
  const { address, name, tally } = RACES.classic;
  await freezeTime(page);
  await page.goto(address);
  const showsAfter = (step, text) =>
    expect(async () => {
      await page.clock.runFor(step);
      await expect(page.getByText(`${name} ${text}`)).toBeVisible({ timeout: 50 });
    }).toPass({ intervals: [0] });

  await showsAfter(20, "0 sets");
  await showsAfter(1000, "2 sets");
  await expect(set.timer).toHaveText(/0:(08|09|10|11)/);
  await page.clock.fastForward(4000 * tally.sets);
  await showsAfter(1000, "finished: ");
});

test("an altered link says so, and still offers its deal", async ({ page, set }) => {
  await page.goto(RACES.classic.address.replace("Wilhelmina", "Someone"));
  await expect(page.getByRole("alert")).toContainText("cut off or altered");
  await button(page, "Play the deal").tap();
  expect(await set.dealCode()).toBe("CLASSIC-S2");
  await expect(page.getByText("Someone")).toHaveCount(0);
});

test("no link replaces a game in progress without asking", async ({ page, set }) => {
  const { address, name } = RACES.classic;
  const question = dialog(page, "Start a new game?");
  await set.open("classic", "S3");
  await set.takeSet();

  await page.goto(address.slice(0, -1));
  await button(page, "Play the deal").tap();
  await button(question, "Keep playing").tap();
  await page.goto(address);
  await button(question, "Keep playing").tap();
  await expect(set.reading("set")).toHaveText("1 set");
  await expect(page.getByText(name)).toHaveCount(0);
  expect(await endedGames(page)).toEqual([]);

  await page.goto(address);
  await button(question, "Start new game").tap();
  await expect(page.getByText(name)).toBeVisible();
  await expect.poll(() => endedGames(page)).toMatchObject([{ seed: "S3", finished: false }]);
});

test("a daily game that is already done is compared with a friend's", async ({ page, set }) => {
  await storeRecords(page, SAMPLE);
  await page.goto(RACES.daily.address);
  await expect(set.result).toContainText("You 0:09Your friend 0:09 (with hints)");
  await page.reload();
  await expect(set.result).toContainText("The race is a tie.");
});
