import { ForesightPlayer, solutionOf } from "./support/foresight-player.ts";
import { runRace } from "./support/racers.ts";
import { choose, expect, fromMenu, joinRoom, openRoom, start, test } from "./support/rooms.ts";
import { marketPar, RummyPlayer } from "./support/rummy-player.ts";
import { answer, button } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { storedRecords } from "./support/storage.ts";

const CODE = "K7M4QX";

const rows = (page) => page.locator(".racers > li");
const track = (page, name) => page.getByRole("img", { name, exact: true });
const boxes = async (player) => (await player.look()).map(({ box }) => box);

/** Puts the page in a race against one scripted player, who is the host. */
async function raceAgainstOne(page, crowd, options) {
  const [rival] = await crowd(CODE, ["Rival"], { opens: true });
  await joinRoom(page, CODE);
  rival.send({ type: "choose", choice: { way: "race", options } });
  rival.send({ type: "start" });
  await expect(track(page, "2 players")).toBeVisible();
  return rival;
}

async function expectNoHelp(page) {
  await expect(page.getByRole("button", { name: /^(Hint|Show me one|Pause)$/ })).toHaveCount(0);
}

test("two phones race through Junior, past a killed server, and a solo game waits untouched", async ({
  page,
  set,
  phone,
  site,
}) => {
  const soloRecords = async () =>
    Object.entries(await storedRecords(page)).filter(([key]) =>
      /^(slot:|game:setjunior)/.test(key),
    );
  await set.resume("junior", "S2", 1);
  const soloTable = await set.names();
  const code = await openRoom(page);
  const friend = new SetPlayer(await phone(code));
  await choose(page, "Race", "Junior");
  const solo = await soloRecords();
  await start(page, friend.page);
  await expect(set.cards.first()).toBeVisible();
  await expect.poll(() => friend.names()).toEqual(await set.names());

  for (let i = 0; i < 3; i++) await friend.pickWrongly();
  await expectNoHelp(friend.page);
  const places = await boxes(friend);
  await set.takeSet();
  await expect(track(friend.page, "2nd of 2")).toBeVisible();

  await site.kill();
  await expect(friend.page.locator(".track")).toContainText("Reconnecting");
  expect(await boxes(friend)).toEqual(places);
  await set.takeAllSets();
  await expect(page.getByRole("heading", { name: "Junior race" })).toBeVisible();
  await site.start();
  await expect(page.getByRole("status")).toHaveText(/^\d:\d\d\.\d\d 1st of 2$/);
  await expect(
    friend.page.locator("[aria-live]", { hasText: /Cat finished: .* 2nd of 2/ }),
  ).toHaveCount(1);

  await friend.takeSet();
  await expect(rows(page).last()).toContainText("1 set");
  await friend.takeAllSets();
  await expect(set.result).toContainText("You win!");
  await expect(friend.result).toContainText(/Cat\W+wins/);

  expect(await soloRecords()).toEqual(solo);
  await set.open("junior");
  expect(await set.names()).toEqual(soloTable);
});

test("a race in Market has an undo, a reload and a watcher, and the host stops a straggler", async ({
  page,
  rummy,
  phone,
  crowd,
}) => {
  const code = await openRoom(page);
  const slow = new RummyPlayer(await phone(code));
  const [idle] = await crowd(code, ["Idle"]);
  await choose(page, "Race", "Market");
  await start(page, slow.page);
  const watcher = await phone(code);
  await expect(watcher.getByText("Watching")).toBeVisible();
  await expect(watcher.getByRole("group", { name: "Hand" })).toHaveCount(0);
  const rowOf = (name) => rows(watcher).filter({ hasText: name });
  idle.drop();
  await expect(rowOf("Idle").getByRole("img", { name: "Away" })).toBeVisible();

  const par = marketPar(idle.room.game.seed);
  const untilTake = par.slice(0, 1 + par.findIndex(({ type }) => type === "take"));
  await slow.follow(untilTake.slice(0, -1));
  await expect(slow.button("Take")).toBeVisible();
  const onOffer = await slow.offer();
  await slow.follow(untilTake.slice(-1));
  await expect(slow.button("Take")).toHaveCount(0);
  await slow.page.keyboard.press("h");
  await expectNoHelp(slow.page);
  await slow.press(slow.button("Undo"));
  await expect(slow.button("Take")).toBeVisible();
  await expect(rowOf("Bird")).toContainText(/Round \d+ · (\d+|None) alone/);
  await expect
    .poll(
      async () =>
        Object.values(await storedRecords(slow.page))
          .find(({ draft }) => draft)
          ?.draft.kept.log.at(-1)?.type,
    )
    .toBe("roll");
  await slow.page.reload();
  await expect.poll(() => slow.offer()).toEqual(onOffer);

  await rummy.follow(par);
  const out = `Out in ${par.filter(({ type }) => type === "roll").length}`;
  await expect(page.getByRole("status")).toHaveText(`${out} 1st of 3`);
  await expect(rows(watcher).first()).toHaveText(`1 Cat ${out}`);

  await button(page, "End the game").tap();
  await answer(page, "End the game", "End the game");
  await expect(rummy.result).toContainText("You win!");
  await expect(slow.result).toContainText(/Cat\W+wins/);
  await expect(new RummyPlayer(watcher).result).toContainText(/Cat\W+wins/);
});

test("a plan in Foresight outlasts a reload, and has no hint by key", async ({ page, crowd }) => {
  const board = new ForesightPlayer(page);
  const options = { game: "rummy", ranks: 13, mode: "foresight" };
  const rival = await raceAgainstOne(page, crowd, options);
  const steps = solutionOf(rival.room.game.seed);
  await expect(board.cards.first()).toBeVisible();
  const status = await board.status.textContent();
  await page.keyboard.press("h");
  await expectNoHelp(page);
  await expect(board.status).toHaveText(status);

  await board.mark(steps);
  await expect
    .poll(
      async () =>
        Object.values(await storedRecords(page)).find(({ draft }) => draft)?.draft.kept.plan
          ?.length,
    )
    .toBe(steps.length);
  await page.reload();
  await board.press(board.button("Play it"));
  await expect(page.getByRole("status")).toHaveText(/^1 try in .* 1st of 2$/);
});

test("Memory's cards stay down, its clock runs under the menu, and a racer can give up", async ({
  page,
  set,
  crowd,
}) => {
  const rival = await raceAgainstOne(page, crowd, { game: "set", mode: "memory" });
  await expect(set.card("card 1, face down")).toBeVisible();
  await button(page, "Menu").tap();
  await expect(page.getByRole("button", { name: "New game" })).toHaveCount(0);
  const timer = page.locator("[role=timer]");
  await expect(timer).not.toHaveText(await timer.textContent());
  await button(page, "Close").tap();

  await fromMenu(page, "Give up");
  await answer(page, "Give up this game?", "Give up");
  await expect(page.getByRole("status")).toContainText("Unfinished");
  await runRace(rival);
  await expect(set.result).toContainText(/Rival\W+wins/);
});

test("a projector has all of forty racers in view, and a new leader goes to the top", async ({
  page,
  crowd,
}) => {
  const racers = await crowd(CODE, 40, { opens: true });
  const [host, last] = [racers[0], racers.at(-1)];
  host.send({ type: "choose", choice: { way: "race", options: { game: "set", mode: "classic" } } });
  host.send({ type: "start" });
  await expect.poll(() => last.room.game).toBeDefined();
  await page.setViewportSize({ width: 1366, height: 768 });
  await joinRoom(page, CODE);
  await expect(rows(page)).toHaveCount(40);
  await runRace(last, { moves: 2 });
  await expect(rows(page).first()).toHaveText("1 Mouse 4 2 sets");
  await expect(page.getByText("K7M 4QX")).toBeInViewport();
  for (const row of await rows(page).all()) await expect(row).toBeInViewport({ ratio: 0.99 });
});

test("the standings open at their top, however far the lobby was scrolled", async ({
  page,
  set,
  crowd,
}) => {
  await crowd(await openRoom(page), 39);
  await choose(page, "Race", "Junior");
  await page.locator(".members > li").nth(39).scrollIntoViewIfNeeded();
  await start(page);
  await set.takeAllSets();
  await expect(page.getByRole("status")).toBeInViewport();
});

test.describe("a newcomer", () => {
  test.use({ newcomer: true });

  test("has Twelve's rule at hand, and can swap", async ({ page, set, crowd }) => {
    const rival = await raceAgainstOne(page, crowd, { game: "set", mode: "twelve" });
    await expect(page.locator(".mode-rule")).toContainText("all the same or all different");
    await set.swap((await set.names()).slice(0, 1));
    await expect.poll(() => rival.heard.at(-1).standing?.share).toBeGreaterThan(0);
  });

  test("is told what a set is in Classic, and gets no guide", async ({ page, set, crowd }) => {
    await raceAgainstOne(page, crowd, { game: "set", mode: "classic" });
    await expect(page.locator(".mode-rule")).toContainText("all the same or all different");
    await expect(set.selected).toHaveCount(0);
    await expect(set.button("Skip")).toHaveCount(0);
  });
});
