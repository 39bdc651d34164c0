import { expect, test } from "./support/fixtures.ts";
import { savedSet } from "./support/saves.ts";
import { button, dialog, tile } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { storeRecords } from "./support/storage.ts";

const TABLE_KEYS = Array.from("QAZWSXEDCRFVTGBYHNUJM", (letter) => `Key${letter}`);

test.use({ viewport: { width: 1280, height: 720 }, hasTouch: false, isMobile: false });

const focusedName = (page) => page.evaluate(() => document.activeElement.ariaLabel);

async function tabTo(page, target) {
  for (let presses = 0; presses < 30; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return;
    await page.keyboard.press("Tab");
  }
  throw new Error(`Tab never reaches ${target}`);
}

async function activate(page, target) {
  await tabTo(page, target);
  await page.keyboard.press("Enter");
}

/** Walks to a card with the arrow keys, as a player who can see it would. */
async function arrowTo(player, name) {
  const boxes = Object.fromEntries((await player.look()).map((card) => [card.name, card.box]));
  for (let presses = 0; presses < 20; presses++) {
    const at = await focusedName(player.page);
    if (at === name) return;
    const [from, to] = [boxes[at] ?? boxes[name], boxes[name]];
    const [dx, dy] = [to.x - from.x, to.y - from.y];
    const across = dx > 0 ? "ArrowRight" : "ArrowLeft";
    const down = dy > 0 ? "ArrowDown" : "ArrowUp";
    await player.page.keyboard.press(Math.abs(dx) > Math.abs(dy) ? across : down);
  }
  throw new Error(`The arrows never reach ${name}`);
}

async function selectByArrows(player, names) {
  for (const name of names) {
    await arrowTo(player, name);
    await player.page.keyboard.press("Space");
  }
}

async function selectBySlotKeys(set, names) {
  // Late in a game some slots are empty, and keep their keys.
  const slots = await set.cards.evaluateAll((cards) =>
    Object.fromEntries(cards.map((card) => [card.ariaLabel, card.dataset.card])),
  );
  for (const name of names) await set.page.keyboard.press(TABLE_KEYS[slots[name]]);
}

test("keys alone lead from Home, through the end of Classic, to the next game", async ({
  page,
  set,
}) => {
  await storeRecords(page, savedSet("classic", "S2", -6));
  await page.goto("#/");
  await activate(page, button(tile(page, "Set"), "Modes"));
  await activate(page, button(page, "Enter a code"));
  await tabTo(page, page.getByRole("textbox"));
  await page.keyboard.type("CLASSIC-S2\n");
  await activate(page, set.button("Play CLASSIC-S2"));
  await expect(set.cards).toHaveCount(15);

  for (let sets = 0; !(await set.result.isVisible()); sets++) {
    const names = firstSet(await set.names());
    await (sets < 2 ? selectByArrows : selectBySlotKeys)(set, names);
    await expect(set.card(names[0])).toHaveCount(0);
  }
  await expect(set.result).toBeFocused();
  await activate(page, button(set.result, "Play again"));
  await expect(set.reading("set")).toHaveText("0 sets");
  await page.keyboard.press("KeyQ");
  await expect(set.selected).toHaveCount(1);
});

test("Rummy is played to the Result with keys alone", async ({ page, rummy }) => {
  await rummy.open(3, "S3");
  await activate(page, rummy.button("Roll"));
  await expect(rummy.status).toContainText(/You drew 5\..*New: \d of \w+,/);

  await selectByArrows(rummy, ["1 of hearts", "2 of hearts", "3 of hearts"]);
  await activate(page, rummy.button("Meld"));
  await expect(rummy.cards).toHaveCount(9);
  await selectByArrows(rummy, ["2 of spades", "2 of diamonds", "2 of clubs"]);
  await activate(page, rummy.button("Meld"));
  await activate(page, rummy.button("Go out"));
  await expect(rummy.result).toContainText(/1 round(?!s)/);
});

test("slot keys rest under a dialog, with a modifier and when held, and go by their place", async ({
  page,
  set,
}) => {
  await set.open("classic", "S2");
  await activate(page, set.button("Menu"));
  await page.keyboard.press("KeyQ");
  await page.keyboard.press("Escape");
  await expect(dialog(page, "Menu")).toBeHidden();
  await expect(set.button("Menu")).toBeFocused();

  await page.keyboard.press("Control+KeyA");
  await page.keyboard.down("KeyZ");
  await page.keyboard.down("KeyZ");
  await expect.poll(() => set.selection()).toEqual([(await set.names())[2]]);

  await page.keyboard.up("KeyZ");
  await page.keyboard.press("KeyZ");
  const devtools = await page.context().newCDPSession(page);
  // On a French keyboard, the key in Q's place types an A.
  await devtools.send("Input.dispatchKeyEvent", { type: "keyDown", code: "KeyQ", key: "a" });
  await expect.poll(() => set.selection()).toEqual((await set.names()).slice(0, 1));
  await expect(set.cards.first()).toHaveAttribute("aria-keyshortcuts", /^\S$/);
});

test("the table is one tab stop, and the focus stays in its slot as a set leaves", async ({
  page,
  set,
}) => {
  await set.open("classic", "S2");
  await tabTo(page, set.cards.first());
  await page.keyboard.press("Tab");
  await expect(set.group.locator(":focus")).toHaveCount(0);

  const table = await set.names();
  const names = firstSet(table);
  await selectByArrows(set, names);
  await expect(set.status).toContainText(/Set!.*New: \d \w+ \w+ \w+,/);
  await expect(set.cards.nth(table.indexOf(names[2]))).toBeFocused();
});

test("the focus passes to a neighbour when its slot goes", async ({ set }) => {
  await set.open("classic", "S8");
  await expect(set.cards).toHaveCount(15);
  for (let table = await set.names(); table.length > 12; table = await set.names()) {
    await arrowTo(set, table.at(-1));
    await selectBySlotKeys(set, firstSet(table));
    await expect(set.card(firstSet(table)[0])).toHaveCount(0);
  }
  await expect(set.cards.last()).toBeFocused();
});

test("the letter keys lie as the cards do, on a wide window and a tall one", async ({
  page,
  set,
}) => {
  const rowsOfKeys = () =>
    set.cards.evaluateAll((cards) =>
      [...Map.groupBy(cards, (card) => card.offsetTop).values()].map((row) =>
        row
          .sort((a, b) => a.offsetLeft - b.offsetLeft)
          .map((card) => card.dataset.key)
          .join(""),
      ),
    );
  await page.setViewportSize({ width: 1280, height: 800 });
  await set.open("classic", "S2");
  const boxes = async () => (await set.look()).map(({ box }) => box);
  const before = await boxes();
  await page.keyboard.press("KeyS");
  await expect.poll(rowsOfKeys).toEqual(["QWER", "ASDF", "ZXCV"]);
  await expect(set.selected).toHaveAttribute("data-key", "S");
  expect(await boxes()).toEqual(before);

  await page.setViewportSize({ width: 1800, height: 420 });
  await expect.poll(rowsOfKeys).toEqual(["QWERTY", "ASDFGH"]);
  await page.keyboard.press("KeyH");
  await expect(set.cards.last()).toHaveAttribute("aria-pressed", "true");

  await page.setViewportSize({ width: 600, height: 900 });
  await expect.poll(rowsOfKeys).toEqual(["QWER", "ASDF", "ZXCV"]);
});
