import { savedWith, storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { ModePlayer } from "./support/mode-player.ts";
import { RACES, SAMPLE } from "./support/past.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { answer, button, dialog, link, openCode, showBoard, visitOnce } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("a game finished in one profile is raced in another, offline", async ({
    page,
    site,
    elsewhere,
  }) => {
    const NAME = "<b>Ada</b> & co";
    const [rummy, friend] = [new RummyPlayer(elsewhere), new RummyPlayer(page)];
    await rummy.open(5, "S9");
    const dealt = await rummy.names();
    await rummy.roll(3);
    expect(await rummy.finish()).toBe(3);
    await button(rummy.result, "Share").tap();
    await elsewhere.getByRole("textbox", { name: "Your name" }).fill(NAME);
    const message = elsewhere.getByRole("textbox", { name: "What is shared" });
    await expect(message).toHaveValue(/\n3 rounds\n.+\nRace me: .*&name=/);

    await visitOnce(friend.page);
    await site.stop();
    await friend.page.goto("about:blank");
    await friend.page.goto("#/modes/rummy");
    await openCode(friend.page, await message.inputValue());
    await friend.button("Start").tap();
    await expect(friend.page.getByText(`${NAME} starts with the same cards`)).toBeVisible();
    await expect.poll(() => friend.names()).toEqual(dealt);
    await friend.roll(2);
    await savedWith(friend.page, "rummy", 2);
    await friend.page.reload();
    await expect(friend.page.getByText(/held \d+ cards after round 1$/)).toBeVisible();

    expect(await friend.finish()).toBe(2);
    await expect(friend.result).toContainText("You win the race!");
    await expect(friend.result).toContainText(`You 2 rounds${NAME} 3 rounds`);
    await button(friend.result, "Send your answer").tap();
    const reply = page.getByRole("textbox", { name: "What is shared" });
    await expect(reply).toHaveValue(/\nbeat <b>Ada.*&race=/s);
    const answer = new URL((await reply.inputValue()).split(" ").at(-1)).hash;
    await button(dialog(page, "Share this deal"), "Close").tap();
    await expect(button(friend.result, "Send your answer")).toHaveCount(0);

    // An answer asks for no answer.
    await elsewhere.evaluate((hash) => location.assign(hash), answer);
    await expect(rummy.result).toContainText("You lost the race.");
    await expect(button(rummy.result, "Play again")).toBeVisible();
    await expect(button(rummy.result, "Send your answer")).toHaveCount(0);
  });
});

test("a race waits for Start, and its challenger keeps to the game's clock", async ({
  page,
  set,
}) => {
  // It found a set every four seconds.
  const { address, name, tally } = RACES.classic;
  await freezeTime(page);
  await page.goto(address);
  await expect(async () => {
    await page.clock.runFor(1000);
    await expect(set.button("Start")).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [0] });
  await page.clock.runFor(60_000);
  await expect(set.cards).toHaveCount(0);
  await expect(set.timer).toHaveText("0:00");

  await set.button("Start").tap();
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

test("the verdict on a game already played is in its Result, the history and the review", async ({
  page,
  set,
}) => {
  await storeRecords(page, SAMPLE);
  await page.goto(RACES.daily.address);
  await expect(set.result).toContainText("You 0:09.00Your friend 0:09.00 (with hints)");
  await expect
    .poll(async () => (await storedGame(page, "daily/set/2026-03-08")).races)
    .toHaveLength(1);
  await page.reload();
  await expect(set.result).toContainText("You win the race!");

  await page.goto("#/stats");
  await showBoard(page, "Puzzle");
  await link(page, "beat your friend").tap();
  await expect(page.getByText(/^You won the race against your friend: /)).toBeVisible();
});

test("a daily's race that is given up is answered by default, and tells the sender", async ({
  page,
  set,
  elsewhere,
}) => {
  await page.goto(RACES.daily.address);
  await set.button("Start").tap();
  await Object.assign(new ModePlayer(page), { mode: "puzzle", found: [] }).takeSet();
  await set.chooseFromMenu("Give up");
  await answer(page, "Give up this game?", "Give up");
  await expect(set.result).toContainText("You lost the race.");
  await button(set.result, "Share").tap();
  const text = await page.getByRole("textbox", { name: "What is shared" }).inputValue();

  await storeRecords(elsewhere, SAMPLE);
  await elsewhere.goto(text.slice(text.indexOf("#/")));
  await expect(dialog(elsewhere, "Result")).toContainText(/You win the race!.*friend Given up/);
});

test("the question about replacing a game names the race", async ({ page, set }) => {
  await set.resume("classic", "S3", 1);
  await page.goto(RACES.classic.address);
  await answer(page, /^Race against .Wilhelmina/, "Start new game");
  await expect(set.button("Start")).toBeVisible();
});
