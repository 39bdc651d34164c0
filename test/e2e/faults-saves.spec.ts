import { exportFrom } from "./support/backups.ts";
import { notice, savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { savedRummy, savedSet } from "./support/saves.ts";
import { button, tile } from "./support/screen.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";

const GAMES = { ...savedSet("classic", "S2", 1), ...savedRummy(13, "S37", 1) };
const save = GAMES[`game:${GAMES["slot:set/classic"].games[0]}`];

/** Stores a game of Rummy, and this for the game of Classic. */
const storeWith = (page, classic) => storeRecords(page, { ...GAMES, [`game:${save.id}`]: classic });

const DAMAGE = {
  "is cut short": (save) => JSON.stringify(save).slice(0, 40),
  "doesn't replay": (save) => ({ ...save, log: [...save.log, ...save.log] }),
};

for (const [name, damage] of Object.entries(DAMAGE)) {
  test(`a save that ${name} is set aside, and the rest opens`, async ({ page, set }) => {
    await storeWith(page, damage(save));
    await page.goto("./");

    await expect(notice(page, "set aside")).toBeVisible();
    await expect(tile(page, "Dice Rummy")).toContainText("round 1");
    const aside = Object.entries(await storedRecords(page)).filter(([key]) =>
      key.startsWith("damaged:"),
    );
    expect(aside).toEqual([[expect.stringContaining(save.id), damage(save)]]);

    await button(page, "Dismiss").tap();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await button(tile(page, "Set"), "Play").tap();
    await expect(set.reading("set")).toHaveText("0 sets");
  });
}

test("a save from a newer release is left untouched, even by a new game", async ({ page, set }) => {
  const newer = { ...save, version: 99, log: [{ type: "unheardOf" }] };
  await storeWith(page, newer);
  await page.goto("./#/set/classic");
  await expect(notice(page, "Update the app")).toBeVisible();

  await button(page, "Play a new game meanwhile").tap();
  await expect(set.cards.first()).toBeVisible();
  await set.takeSet();
  await expect.poll(async () => (await savedWith(page, "set/classic", 1)).id).not.toBe(save.id);

  const records = await storedRecords(page);
  expect(records[`game:${save.id}`]).toEqual(newer);
  expect(records["slot:set/classic"].games).toContain(save.id);
});

test("a screen that throws at every start leads to a backup, and home", async ({ page }) => {
  await storeWith(page, save);
  // The table measures itself with this, and Home does not.
  await page.addInitScript(() => {
    window.ResizeObserver = undefined;
  });
  await page.goto("./#/set/classic");
  await expect(notice(page, "could not be shown")).toBeVisible();

  const { records } = JSON.parse(await exportFrom(page));
  expect(records[`game:${save.id}`].log).toEqual(save.log);

  await page.reload();
  await button(page, "Go home").tap();
  await expect(tile(page, "Set")).toContainText("Classic · 0:01");
});
