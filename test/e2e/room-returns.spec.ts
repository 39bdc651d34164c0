// A seat and its points outlast a reload, a killed server, a lost network and a second window.
import { choose, expect, joinRoom, openRoom, start, test } from "./support/rooms.ts";
import { SetPlayer } from "./support/set-player.ts";

async function expectPoints(pages, points) {
  for (const page of pages) {
    const seats = page.getByRole("group", { name: "Players" }).getByRole("img");
    for (const [seat, n] of points.entries())
      await expect(seats.nth(seat)).toHaveAccessibleName(new RegExp(`, ${n} points?$`));
  }
}

const reconnecting = (page) => page.getByText("Reconnecting").first();

test("one table goes on to its end over a reload and a killed server", async ({
  page,
  set,
  phone,
  site,
}) => {
  const guest = await phone(await openRoom(page));
  const rival = new SetPlayer(guest);
  await start(page, guest);
  await set.takeSet();
  await expectPoints([guest], [1, 0]);
  await rival.takeSet();
  await guest.reload();
  await expectPoints([page, guest], [1, 1]);

  await site.kill();
  await expect(reconnecting(guest)).toBeVisible();
  const table = await rival.names();
  await site.start();
  for (const each of [page, guest]) await expect(reconnecting(each)).toBeHidden();
  expect(await rival.names()).toEqual(table);
  await rival.takeSet();
  await expectPoints([page, guest], [1, 2]);

  await set.takeAllSets();
  for (const player of [set, rival]) await expect(player.result).toBeVisible();
});

test("a racer's moves with no server count once it is back", async ({ page, set, crowd, site }) => {
  const code = await openRoom(page);
  await crowd(code, 1);
  await choose(page, "Race", "Sprint");
  await start(page);
  await site.kill();
  await expect(reconnecting(page)).toBeVisible();
  for (let sets = 0; sets < 2; sets++) await set.takeSet();

  await site.start();
  const [watcher] = await crowd(code, 1);
  const standing = () =>
    watcher.heard.findLast(({ type }) => type === "standing")?.standing ??
    watcher.room.game.standings[0];
  await expect.poll(() => standing().tally.sets).toBe(2);
});

test("two windows have one seat between them, until one joins as another player", async ({
  page,
  context,
}) => {
  const code = await openRoom(page);
  const newer = await context.newPage();
  await joinRoom(newer, code);
  await page.getByRole("button", { name: "Play here" }).click();
  await newer.getByRole("button", { name: "another player" }).click();
  await expect(newer.getByRole("button", { name: "Menu" })).toBeVisible();
  await start(page, newer);

  await new SetPlayer(newer).takeSet();
  await newer.reload();
  await expectPoints([page, newer], [0, 1]);
  await new SetPlayer(newer).takeSet();
  await expectPoints([page, newer], [0, 2]);
});
