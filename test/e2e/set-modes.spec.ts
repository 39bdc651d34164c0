import { expect } from "@playwright/test";
import { SET_MODE_NAMES } from "../../src/engine/index.ts";
import { fifthCard } from "../engine/set/oracle.ts";
import { layoutFaults } from "./support/layout.ts";
import { indexOf, pointedOut, test } from "./support/mode-player.ts";
import { savedSet } from "./support/saves.ts";
import { button, tile } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

const NOT_A_SET = /^Not a set\. \w+: two /;
const MODES = [
  { name: "Junior", refusal: NOT_A_SET },
  { name: "Sprint", refusal: NOT_A_SET, goal: 10 },
  { name: "Puzzle", refusal: NOT_A_SET, goal: 6 },
  { name: "Chain", refusal: "Not a chain. Use one card of the last set" },
  { name: "Ultra", refusal: /^Not an ultra set\. (\w+: three|No pairing) / },
  { name: "Nine", refusal: /^Not an ultra set\. / },
  { name: "Ghost", refusal: /^Not a ghost set\. \w+: (three|four|five) / },
  { name: "Shuffle", refusal: NOT_A_SET },
  { name: "Mega", refusal: NOT_A_SET, goal: 12 },
  { name: "Quad", called: "quads", refusal: /^Not a quad\. \w+: (two|three) / },
];

test("each mode refuses a wrong pick in its own words, and ends in its Result", async ({
  page,
  set,
}) => {
  const LAST_PICKS = 2;
  const saves = MODES.map(({ name }) => savedSet(name.toLowerCase(), "S2", -LAST_PICKS));
  await storeRecords(page, Object.assign({}, ...saves));

  for (const { name, called = "sets", refusal, goal } of MODES)
    await test.step(name, async () => {
      await set.open(name.toLowerCase());
      await expect(page.getByRole("heading", { level: 1, name })).toBeAttached();
      set.remember("S2", -LAST_PICKS);
      await set.pickWrongly();
      await expect(set.status).toContainText(refusal);

      while (set.found.length !== goal && (await set.takeSet()));
      await expect(set.result).toContainText(` · ${name}`);
      await expect(set.result).toContainText(`${goal ?? set.found.length} ${called}1 miss`);
      await expect(set.result).toContainText("Your first game here");
      await expect(set.result).toContainText(`${name.toUpperCase()}-S2`);
    });
});

test("Puzzle shows the sets found and the places left, and a repeat fills none", async ({
  page,
  set,
}) => {
  const shelf = page.getByRole("list", { name: "Sets found" });
  await set.open("puzzle", "S2");
  const found = await set.takeSet();
  await set.tap(found);
  await expect(set.status).toHaveText("You have found that set already");
  const inOrder = found.toSorted((a, b) => indexOf(a) - indexOf(b));
  await expect(shelf.getByRole("img")).toHaveAccessibleName(inOrder.join(", "));
  await expect(shelf.getByText("Still to find")).toHaveCount(5);
  await expect(set.reading("to find")).toHaveText("5 to find");
});

test("in Chain, the digits 1 to 3 pick from the last set", async ({ page, set }) => {
  const LETTERS = "QAZWSXEDCRFVTGBYHN";
  await set.open("chain", "S2");
  await set.pickWrongly();
  await expect(set.status).toContainText(NOT_A_SET);
  await set.takeSet();
  // The last set comes first in the document.
  const names = await set.names();
  const keys = ["Digit1", "Digit2", "Digit3", ...Array.from(LETTERS, (letter) => `Key${letter}`)];
  for (const place of [0, 1, 2]) {
    await page.keyboard.press(keys[place]);
    await expect.poll(() => set.selection()).toEqual(names.slice(0, (place + 1) % 3));
  }
  await expect(set.status).toHaveText("Not a chain. Use one card of the last set, not three");

  const [pick] = await set.picks();
  for (const name of pick) await page.keyboard.press(keys[names.indexOf(name)]);
  await set.expectFound(pick);
});

test("a mode's lesson is offered in Modes, and leads to a game of it", async ({ page, set }) => {
  await page.goto("#/modes/set");
  await button(page, "More").tap();
  await page.getByRole("link", { name: "Learn Quad" }).tap();
  for (const hints of [0, 1, 2]) {
    await expect.poll(() => pointedOut(set)).toHaveLength(4 - hints);
    for (let i = 1; i <= hints; i++) {
      await set.button("Hint").tap();
      await expect.poll(() => pointedOut(set)).toHaveLength(4 - hints + i);
    }
    await set.tap(await pointedOut(set));
  }
  await set.button("Play a game").tap();
  await expect(page).toHaveURL(/#\/set\/quad$/);
});

test("the picker explains every mode, and shows which have a game in progress", async ({
  page,
  set,
}) => {
  await storeRecords(page, {
    ...savedSet("sprint", "S2", 0),
    ...savedSet("junior", "S2", 1),
    ...savedSet("ultra", "S2", 1),
  });
  await page.goto("#/");
  await button(tile(page, "Set"), "Modes").tap();
  await button(page, "More").tap();
  const choices = page.locator(".mode");
  for (const mode of SET_MODE_NAMES)
    await expect(choices.filter({ hasText: new RegExp(`^${mode}`, "i") })).toHaveText(/\w+ \w+/);
  const inProgress = choices.filter({ hasText: "In progress" });
  await expect(inProgress).toHaveText([/Junior/, /Ultra/]);
  await inProgress.last().tap();
  await expect(page).toHaveURL(/#\/set\/ultra$/);
  await expect(set.reading("set")).toHaveText(/^1 /);
});

test.describe("at 320×568", () => {
  test.use({ viewport: { width: 320, height: 568 } });

  /** Nothing overlaps or scrolls, and every card and button has 44 px. */
  async function expectClear(page) {
    const insets = { top: 0, right: 0, bottom: 0, left: 0 };
    await expect.poll(() => layoutFaults(page, { insets, inView: true })).toEqual([]);
  }

  async function expectAbove(element, table) {
    await expect(element).toBeInViewport({ ratio: 1 });
    const { y, height } = await element.boundingBox();
    const tops = await table.evaluateAll((all) =>
      all.map((card) => card.getBoundingClientRect().y),
    );
    expect(y + height).toBeLessThanOrEqual(Math.min(...tops));
  }

  for (const { size, seed, sets } of [
    { size: 12, seed: "S2", sets: 1 },
    { size: 21, seed: "S958", sets: 1 },
    { size: 24, seed: "S706", sets: 4 },
  ]) {
    test(`Chain's last set lies in a row of its own over ${size} cards`, async ({ page, set }) => {
      await set.resume("chain", seed, sets);
      const table = set.group.getByRole("button");
      await expect(table).toHaveCount(size);
      const row = (await set.look()).slice(0, await set.lastSet.count());
      expect(row.map(({ name }) => indexOf(name)).sort()).toEqual(set.found.at(-1).toSorted());
      expect(new Set(row.map(({ box }) => box.y)).size).toBe(1);
      await expectAbove(page.getByText("Last set", { exact: true }), table);
      await expectClear(page);
    });
  }

  test("Ultra shows and announces the fifth card, and moves no card for it", async ({
    page,
    set,
  }) => {
    await set.open("ultra", "S2");
    const boxes = async () => (await set.look()).map(({ box }) => box);
    const before = await boxes();
    const pick = await set.takeSet();
    const fifth = page.getByRole("figure").filter({ hasText: "fifth card" });
    const name = await fifth.getByRole("img").getAttribute("aria-label");
    expect(indexOf(name)).toBe(fifthCard(pick.map(indexOf)));
    await expect(set.status).toContainText(`The fifth card was ${name}`);
    await expectClear(page);
    await expect(() => expectAbove(fifth, set.cards)).toPass({ timeout: 15_000 });
    expect(await boxes()).toEqual(before);
  });
});
