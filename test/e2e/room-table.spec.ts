import { SETTLE_MS } from "../../src/play/rooms/client/table-slips.ts";
import { MAX_GRACE_MS } from "../../src/play/rooms/protocol.ts";
import { fingersOn, middle } from "./support/fingers.ts";
import { choose, expect, joinRoom, openRoom, start, test } from "./support/rooms.ts";
import { firstSet } from "./support/set-player.ts";
import { relay, TablePlayer, tableOf, takePick } from "./support/shared-table.ts";
import { workOf } from "./support/work.ts";

test("three phones play a whole game at one table, before a watcher", async ({
  page,
  phone,
  site,
}) => {
  test.slow();
  const code = await openRoom(page);
  const slow = await phone();
  const line = await relay(slow, site);
  await joinRoom(slow, code);
  const pages = [page, slow, await phone(code)];
  await choose(page, "One table", "Sprint");
  await start(...pages);
  await new TablePlayer(page).cards.first().waitFor();
  const everyone = [...pages, await phone(code)].map((each) => new TablePlayer(each));
  const [cat, bird, rabbit, watcher] = everyone;
  const points = [0, 0, 0];
  async function expectPoints() {
    const names = ["Cat", "Bird", "Rabbit"].map(
      (name, seat) => `${name}, ${points[seat]} point${points[seat] === 1 ? "" : "s"}`,
    );
    for (const player of everyone) await player.expectSeats(...names);
  }

  await test.step("a watcher has the code, and cards that take no taps", async () => {
    await expect(watcher.page.getByText(`${code.slice(0, 3)} ${code.slice(3)}`)).toBeVisible();
    await expect(watcher.cards.first()).toBeVisible();
    await watcher.touch((await watcher.look())[0].box);
    expect([await watcher.names(), await watcher.selection()]).toEqual([await cat.names(), []]);
  });

  await test.step("a close call costs its loser nothing, and a third keeps their card", async () => {
    const names = await cat.names();
    const set = firstSet(names);
    const kept = names.find((name) => !set.includes(name));
    await rabbit.tap([kept]);
    line.isHeld = true;
    await cat.takeSet();
    // Each phone's clock starts with its own drawing of the table, so they can be this far apart.
    await slow.waitForTimeout(MAX_GRACE_MS);
    await bird.tap(set);
    await expect(slow.locator("[data-taken]")).toHaveCount(3);
    await bird.expectSeats("Cat, 0 points", "Bird, 0 points", "Rabbit, 0 points");
    line.release();
    await expect(bird.status).toContainText(/Cat\W*, [\d.]+\ss before you/);
    await expect(cat.status).toContainText("You took these");
    await expect(watcher.status).toContainText(/Cat\W* took these.*Cat\W* has 1 point/);
    points[0]++;
    await expectPoints();
    expect([await bird.selection(), await rabbit.selection()]).toEqual([[], [kept]]);
    await rabbit.page.keyboard.press("Escape");
  });

  await test.step("a miss costs a point, and locks only its player out", async () => {
    await page.waitForTimeout(SETTLE_MS);
    await cat.pickWrongly();
    await expect(cat.status).toContainText("Locked out for 3 seconds.");
    points[0]--;
    await expectPoints();
    await expect(rabbit.page.locator(".lock-out")).toHaveCount(0);
    await expect(page.locator(".lock-out")).toHaveCount(0);
  });

  for (let find = 1; find < 10; find++) {
    const seat = find % 4 === 0 ? 0 : 1 + (find % 2);
    await everyone[seat].takeSet();
    points[seat]++;
    await expectPoints();
  }
  for (const player of everyone) await expect(player.result).toContainText("Rabbit");
});

test("a table takes keys, and no picks while it is reconnecting", async ({ page, crowd, site }) => {
  const [bird] = await crowd(await openRoom(page), 1);
  await start(page);
  const cat = new TablePlayer(page);
  await cat.cards.first().waitFor();
  await takePick(bird);
  await cat.expectSeats("Cat, 0 points", "Bird, 1 point");
  for (const name of firstSet(await cat.names())) await cat.card(name).press("Enter");
  await cat.expectSeats("Cat, 1 point", "Bird, 1 point");

  await site.kill();
  await expect(cat.status).toHaveText("Reconnecting…");
  await cat.tap(firstSet(await cat.names()));
  expect(await cat.selection()).toEqual([]);
  await site.start();
  await expect(cat.status).toContainText("You took these", { timeout: 15_000 });
  await expect(cat.seats.last()).toHaveAccessibleDescription("Away");
  await cat.takeSet();
  await cat.expectSeats("Cat, 2 points", "Bird, 1 point");
});

test("a rival's last pick lies on the table before the Result", async ({ page, crowd }) => {
  const [bird] = await crowd(await openRoom(page), 1);
  await choose(page, "One table", "Sprint");
  await start(page);
  const cat = new TablePlayer(page);
  await cat.cards.first().waitFor();
  while ((await tableOf(bird)).found.length < 9) await takePick(bird);
  const seen = page.waitForFunction(
    () => document.querySelectorAll(".lingering").length === 3 && !document.querySelector("dialog"),
  );
  await takePick(bird);
  await seen;
  await expect(cat.result).toBeVisible();
});

test("a long name beside a note leaves the status as high as it was", async ({ page, crowd }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const [rival] = await crowd(await openRoom(page), ["Grandma Wilhelmina W"]);
  await start(page);
  const status = page.locator(".status");
  const { height } = await status.boundingBox();
  await takePick(rival);
  // The server chooses the deal, so a table that needs more cards can't be counted on.
  await status.locator(".pill").evaluate((pill) => {
    if (!pill.matches(":has(+ small)"))
      pill.insertAdjacentHTML(
        "afterend",
        "<small>No set was there, so more cards were dealt.</small>",
      );
  });
  expect((await status.boundingBox()).height).toBe(height);
  await expect(status.locator(".pill")).toBeInViewport({ ratio: 1 });
});

test("a tap's frame changes only the cards, as in a solo game", async ({ page, crowd, site }) => {
  const line = await relay(page, site);
  await crowd(await openRoom(page), 7);
  await start(page);
  const cat = new TablePlayer(page);
  await cat.cards.first().waitFor();
  await page.waitForFunction(() => document.getAnimations().length === 0);
  line.isHeld = true;
  const fingers = await fingersOn(page);
  async function workOfTapOn(name) {
    const place = middle(await cat.card(name).boundingBox());
    const work = await workOf(page, () => fingers.down(place));
    await fingers.up();
    return work;
  }

  const [first, second, third] = firstSet(await cat.names());
  const selecting = { layouts: 0, components: 0, changedInFrame: 2, offTheBoard: 0 };
  expect(await workOfTapOn(first)).toMatchObject(selecting);
  await cat.tap([second]);
  const taking = await workOfTapOn(third);
  expect(taking.offTheBoard).toBe(0);
  expect(taking.components).toBeLessThanOrEqual(57);
  expect(taking.changedInFrame).toBeLessThanOrEqual(9);
  await expect(page.locator("[data-taken]")).toHaveCount(3);
});
