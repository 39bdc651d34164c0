import { storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { firstFindOfComputer } from "./support/saves.ts";
import { answer, button } from "./support/screen.ts";
import { freezeTime } from "./support/time.ts";

const LINGER_MS = 1200;

const seat = (page, name) => button(page.getByRole("group", { name: "Players" }), name);
const lingering = (page) => page.locator(".lingering[data-rival]");

/** Opens a game with time frozen, and gives the time of the computer's first pick. */
async function open(set, mode, level, seed) {
  await freezeTime(set.page);
  await set.visit(`#/computer/${mode}?level=${level}&deal=${seed}`);
  return firstFindOfComputer(mode, level, seed);
}

for (const [change, seed, before, after] of [
  ["keeps its size", "S2", 12, 12],
  ["shrinks", "S11", 15, 12],
  ["grows", "S9", 12, 15],
])
  test(`its set lingers and takes no taps, on a table that ${change}`, async ({ page, set }) => {
    await page.emulateMedia({ reducedMotion: "reduce" });
    const due = await open(set, "classic", 4, seed);
    const table = await set.look();
    expect(table).toHaveLength(before);
    await page.clock.fastForward(due);
    await expect(set.status).toContainText("You 0, Squirrel 1.");
    await page.clock.runFor(LINGER_MS - 100);

    const names = await set.names();
    expect(names).toHaveLength(after);
    const taken = table.filter(({ name }) => !names.includes(name));
    await expect(lingering(page)).toHaveCount(3);
    const boxes = await Promise.all((await lingering(page).all()).map((it) => it.boundingBox()));
    expect(boxes).toEqual(taken.map(({ box }) => box));
    for (const { name, box } of taken) {
      await expect(set.status).toContainText(name);
      await set.touch(box);
    }
    const stayer = table.findLast(({ name }) => names.includes(name));
    await set.touch(stayer.box);
    expect(await set.selection()).toEqual([stayer.name]);

    await page.clock.runFor(100);
    await expect(lingering(page)).toHaveCount(0);
    await expect(page.locator(".pictures > :not(.leaving) svg")).toHaveCount(after);
  });

test("neither a pause nor a reload resets or hurries its wait", async ({ page, set }) => {
  const due = await open(set, "classic", 4, "S2");
  await page.clock.runFor(1000);
  await set.button("Pause").tap();
  await expect(set.cards).toHaveCount(0);
  await page.clock.runFor(10 * due);
  await set.button("Resume").tap();
  await page.clock.runFor(1000);
  await set.tap((await set.names()).slice(0, 1));
  await expect.poll(async () => (await storedGame(page, "computer/classic")).elapsed).toBe(2000);

  await page.reload();
  await expect(set.cards).toHaveCount(12);
  await page.clock.runFor(due - 2001);
  await expect(seat(page, "Squirrel, 0 points")).toBeVisible();
  await page.clock.runFor(1);
  await expect(seat(page, "Squirrel, 1 point")).toBeVisible();
});

test("a game with a lock-out is played to its end, and reviewed", async ({ page, set }) => {
  await open(set, "sprint", 1, "S2");
  await page.clock.runFor(1000);
  await set.takeSet();
  await set.pickWrongly();
  await expect(set.status).toContainText(/Not a set\..*You 0, Snail 0\. Locked out/);
  await expect(page.getByText("Wait 3 s")).toBeVisible();
  await set.tap((await set.names()).slice(0, 1));
  await expect(set.selected).toHaveCount(0);
  for (let i = 0; i < 4; i++) await page.clock.runFor(1000);
  await expect(page.getByText(/^Wait/)).toBeHidden();
  for (let i = 0; i < 8; i++) await set.takeSet();
  await seat(page, "Snail, 0 points").tap();
  await expect(set.status).toHaveText("Snail has taken no set yet.");

  await page.clock.fastForward("10:00");
  await expect(lingering(page)).toHaveCount(3);
  await expect(set.result).toBeHidden();
  await page.clock.runFor(LINGER_MS);
  await page.clock.resume();
  await answer(page, "Result", "Review");
  await expect(page.getByRole("listitem")).toHaveText([
    "You 8 points 9 sets · 1 miss",
    "Snail 1 point 1 set",
  ]);
  await page.getByRole("button", { name: /^Snail/ }).tap();
  await expect(set.status).toContainText(/Snail It lay there for 36\.6\ss/);
  await expect(set.selected).toHaveCount(3);
});

test("two taps from Home start the suggested level, and a win suggests the next", async ({
  page,
  set,
}) => {
  await freezeTime(page);
  await page.goto("./");
  await page.getByRole("link", { name: "Computer Level 2 of 8" }).tap();
  await button(page, "Play").tap();
  await expect(seat(page, "Turtle, 0 points")).toBeVisible();

  await set.visit("#/computer/sprint?level=5&deal=S2");
  for (let i = 0; i < 10; i++) await set.takeSet();
  await page.clock.resume();
  await expect(set.result.getByRole("heading")).toHaveText("You beat Rabbit");
  await answer(page, "Result", "Levels");
  await expect(page.getByRole("radio", { name: "Cat" })).toBeChecked();
  await expect(page.getByRole("radio", { name: "Sprint" })).toBeChecked();

  await page.goto("#/stats");
  await expect(page.getByRole("row", { name: /Rabbit/ }).getByRole("cell")).toHaveText([
    "1",
    "0",
    "0",
  ]);
});
