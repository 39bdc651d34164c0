import { exportFrom } from "./support/backups.ts";
import { pastRoom } from "./support/past-rooms.ts";
import { atTable, deal, raceOf, runRace } from "./support/racers.ts";
import { expect, joinRoom, test } from "./support/rooms.ts";
import { button, dialog, showBoard } from "./support/screen.ts";
import { tableOf, takePick } from "./support/shared-table.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";

const CODE = "K7M4QX";
const JUNIOR = { game: "set", mode: "junior" };

const resultOn = (page) => dialog(page, "Result");
const ownRow = (page) => resultOn(page).locator("[aria-current]");
const opponents = (page) => page.getByRole("region", { name: "In rooms" });

test("one table ends in a Result, a review and a rematch", async ({ page, set, crowd }) => {
  const [ann, bo] = await crowd(CODE, ["Ann", "Bo"], { opens: true });
  await joinRoom(page, CODE);
  await deal(ann, atTable("junior"), page);
  await set.takeSet();
  await expect.poll(() => ann.heard.some(({ type }) => type === "event")).toBe(true);
  for (let i = 0; i < 3; i++) await takePick(ann);
  ann.send({ type: "end", game: 1 });

  const result = resultOn(page);
  await expect(result.getByRole("heading", { name: /Ann. wins/ })).toBeVisible();
  await expect(result).toContainText("by 2 points · Ended early");
  await expect(result.getByRole("listitem")).toHaveText([
    /^1 Ann 3 points.* 1 win$/,
    /^2 Rabbit 1 point · Quickest/,
    /^3 Bo 0 points/,
  ]);
  await expect(ownRow(page)).toContainText("Rabbit");

  await button(result, "Review").tap();
  await expect(page.locator(".seat-records > li")).toHaveText([/^Ann 3/, /^Bo 0/, /^Rabbit 1/]);
  await page.goBack();

  const rematch = button(result, "Rematch");
  await rematch.tap();
  await expect(result).toContainText("1 of 3 ready");
  await expect(rematch).toHaveAttribute("aria-pressed", "true");
  const box = await rematch.boundingBox();
  await rematch.tap();
  await expect(result).toContainText("0 of 3 ready");

  const reviewBox = await button(result, "Review").boundingBox();
  const [cy] = await crowd(CODE, ["Cy"]);
  ann.send({ type: "choose", choice: raceOf(JUNIOR) });
  await expect(result).toContainText("Next: Junior · Race");
  for (const player of [ann, bo, cy]) player.send({ type: "ready", game: 1, isReady: true });
  await expect(result).toContainText("3 of 4 ready");
  expect(await rematch.boundingBox()).toEqual(box);
  expect(await button(result, "Review").boundingBox()).toEqual(reviewBox);
  await rematch.tap();
  await expect(result).toBeHidden();
  await expect.poll(() => ann.room.game.players.length).toBe(4);
});

test("a race is a solo game too, counts in Stats, and leaves no secret in a backup", async ({
  page,
  set,
  crowd,
  site,
}) => {
  const [ann, bo] = await crowd(CODE, ["Ann", "<b>Bo</b>"], { opens: true });
  await joinRoom(page, CODE);
  await deal(ann, raceOf(JUNIOR), page);
  await runRace(ann);
  await runRace(bo, { moves: 2 });
  await set.takeAllSets();
  await expect.poll(() => ann.heard.at(-1).standing?.state).toBe("finished");
  ann.send({ type: "end", game: 1 });

  const result = resultOn(page);
  await expect(result.getByRole("heading", { name: "You · 2nd of 3" })).toBeVisible();
  await expect(ownRow(page)).toContainText(/^2 Rabbit \d:\d\d\.\d\d/);
  await expect(result.locator(".own-race")).toContainText(/Silver|Gold|Sapphire|Ruby|Diamond/);
  const secret = /"secret":"(\w{32})"/.exec(JSON.stringify(await storedRecords(page)))[1];

  await page.goto("#/settings");
  const backup = `${await exportFrom(page)}`;
  expect(backup).toContain('"lineup"');
  expect(backup).not.toContain(secret);

  await page.goto("#/stats");
  await expect(page.getByRole("link", { name: /in a room · 2nd of 3/ })).toBeVisible();
  await showBoard(page, "With others");
  await expect(opponents(page).getByRole("row")).toHaveText([
    "AgainstWonLostTied",
    /<b>Bo<\/b>.100$/,
    /Ann.010$/,
  ]);
  expect(site.output).not.toContain(secret);
});

test("in a class of 40, a player's own place, rounds and par are in view", async ({
  page,
  rummy,
  crowd,
}) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const others = await crowd(CODE, 39, { opens: true });
  await joinRoom(page, CODE);
  await deal(others[0], raceOf({ game: "rummy", ranks: 5 }), page);
  for (const racer of others) await runRace(racer);
  await rummy.finish();

  await expect(resultOn(page).getByRole("listitem")).toHaveCount(40);
  await expect(resultOn(page)).toContainText(/\d+ rounds? · par \d+/);
  await expect(ownRow(page)).toBeInViewport({ ratio: 0.9 });
  await resultOn(page)
    .getByRole("list")
    .evaluate((list) => list.scrollTo(0, list.scrollTop ? 0 : list.scrollHeight));
  await page.setViewportSize({ width: 568, height: 320 });
  await expect(ownRow(page)).toBeInViewport({ ratio: 0.9 });
  await page.setViewportSize({ width: 320, height: 568 });
  await expect(ownRow(page)).toBeInViewport({ ratio: 0.9 });
  await resultOn(page).getByRole("listitem").last().scrollIntoViewIfNeeded();
  await expect(resultOn(page).getByRole("heading", { name: /^You · \w+ of 40$/ })).toBeInViewport();
  await expect(button(page, "Leave")).toBeInViewport({ ratio: 1 });
});

test("a watcher sees who won, stores nothing, and can be ready for the next", async ({
  page,
  crowd,
}) => {
  const [ann, bo] = await crowd(CODE, ["Ann", "Bo"], { opens: true });
  ann.send({ type: "choose", choice: atTable("junior") });
  ann.send({ type: "start" });
  await expect.poll(() => ann.room.game?.number).toBe(1);
  await joinRoom(page, CODE);
  await expect(page.getByRole("group", { name: "Table" })).toBeVisible();
  while ((await tableOf(bo)).picks.length > 0 && !bo.room.game.isOver) await takePick(bo);

  const result = resultOn(page);
  await expect(result.getByRole("heading", { name: /Bo. wins/ })).toBeVisible();
  await expect(button(result, "Review")).toHaveCount(0);
  await button(result, "Rematch").tap();
  await expect(result).toContainText("1 of 3 ready");
  expect(Object.keys(await storedRecords(page)).join()).not.toContain("result:");

  await button(result, "Another game").tap();
  await expect(button(page, "Invite")).toBeVisible();
});

test("a room's games open from Stats with no room", async ({ page }) => {
  await storeRecords(page, (await pastRoom()).records);
  await page.goto("#/stats");
  await showBoard(page, "With others");
  await expect(opponents(page).getByRole("row")).toHaveCount(9);
  await button(opponents(page), "Show more").tap();
  await expect(opponents(page).getByRole("row").last()).toContainText("Players with no name");

  await page.getByRole("link", { name: /in a room · 2nd of 8/ }).tap();
  await expect(page.locator(".seat-records > li")).toHaveCount(8);
  await page.goto(page.url().replace("review", "result"));
  await expect(resultOn(page)).toContainText("by 2 points");
});
