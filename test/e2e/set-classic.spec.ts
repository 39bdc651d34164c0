import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { endedGames, storedRecords } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";

test("Classic is played to the Result, which offers another game", async ({ page, set }) => {
  await freezeTime(page);
  await set.open("classic", "S2");
  await expect(set.reading("in deck")).toHaveText("69 in deck");
  await set.pickWrongly();
  await page.clock.runFor(7500);
  const sets = await set.finish();
  await page.clock.resume();

  expect(3 * sets + (await set.cards.count())).toBe(81);
  await expect(set.result).toContainText(`${sets} sets1 miss`);
  await expect(set.result.getByText(/^0:07\.\d\d$/)).toBeVisible();
  await expect(set.result).toContainText("Diamond · Classic");
  await expect(set.result).toContainText("Your first game here");

  await button(set.result, "Play again").tap();
  await expect(set.reading("set")).toHaveText("0 sets");
  expect(await set.dealCode()).not.toBe("CLASSIC-S2");
  expect(await endedGames(page)).toMatchObject([
    { seed: "S2", finished: true, log: ["miss", ...Array(sets).fill("pick")] },
  ]);
});

test("the pace is told against the same find of the best game", async ({ page, set }) => {
  // The stored game took a second for each find.
  await set.resume("sprint", "S2", -1);
  await set.takeSet();
  await expect(set.result).toContainText("Your first game here");
  await expect.poll(() => storedRecords(page)).toHaveProperty("digest");
  await freezeTime(page);
  await set.open("sprint", "S3");
  await page.clock.runFor(100);

  for (const [wait, pace] of [
    [0, /^1\ss ahead of your best$/],
    [2000, /^Level with your best$/],
    [6000, /^5\ss behind your best$/],
  ]) {
    await page.clock.runFor(wait);
    await set.takeSet();
    await expect(page.getByText(pace)).toBeVisible();
  }
});

test.describe("with motion", () => {
  test.use({ reducedMotion: "no-preference" });

  test("taps select and let go, a wrong pick says why, and a set moves no other card", async ({
    set,
  }) => {
    await set.open("classic", "S2");
    const table = await set.names();
    await set.tap(["1 red striped oval", "1 green open oval"]);
    await expect(set.selected).toHaveCount(2);
    await set.tap(["1 red striped oval"]);
    await expect(set.selected).toHaveAccessibleName("1 green open oval");

    // The three are wrong in their colours only.
    await set.tap(["2 green striped diamonds", "3 red solid squiggles"]);
    await expect(set.status).toContainText("Colour: two green, one red");
    await expect(set.selected).toHaveCount(0);
    await expect(set.reading("set")).toHaveText("0 sets");
    expect(await set.names()).toEqual(table);

    const before = await set.look();
    const taken = await set.takeSet();
    const after = await set.look();

    await expect(set.reading("set")).toHaveText("1 set");
    await expect(set.reading("in deck")).toHaveText("66 in deck");
    expect(after.map((card) => card.box)).toEqual(before.map((card) => card.box));
    const replaced = before.filter((card, slot) => card.name !== after[slot].name);
    expect(replaced.map((card) => card.name)).toEqual(taken);
  });

  test("a table of 15 closes up with its last cards, and no other changes slot", async ({
    set,
  }) => {
    await set.open("classic", "S8");
    const before = await set.names();
    const taken = await set.takeSet();
    const movers = before.slice(12).filter((name) => !taken.includes(name));
    const closedUp = before
      .slice(0, 12)
      .map((name) => (taken.includes(name) ? movers.shift() : name));
    expect((await set.names()).slice(0, 12)).toEqual(closedUp);
  });

  for (const [which, isTaken] of [
    ["a card that stays", false],
    ["a card just dealt", true],
  ]) {
    test(`a tap straight after a set selects ${which}`, async ({ page, set }) => {
      await set.open("classic", "S2");
      const table = await set.look();
      const taken = firstSet(table.map((card) => card.name));
      // Not the place of the third tap, where a fourth would be taken for a double tap.
      const slot = table.findIndex((card) => taken.includes(card.name) === isTaken);
      // However slow the machine, whatever moves after the set is still moving at the next tap.
      const devtools = await page.context().newCDPSession(page);
      await devtools.send("Animation.setPlaybackRate", { playbackRate: 0 });

      await set.tap([...taken, table[slot].name], table);

      await expect(set.reading("set")).toHaveText("1 set");
      await expect(set.cards.nth(slot)).toHaveAttribute("aria-pressed", "true");
      await expect(set.selected).toHaveCount(1);
    });
  }
});
