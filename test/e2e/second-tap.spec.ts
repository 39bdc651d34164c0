import { holdTheMoment, whenAllReady, whenReady } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { SAMPLE } from "./support/past.ts";
import { button, dialog } from "./support/screen.ts";
import { firstNonSet, firstSet, isSet } from "./support/set-player.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";

/** Waits until the target takes taps, and touches it twice. `arrived` shows once the first has. */
async function doubleTap(player, target, arrived) {
  await target.scrollIntoViewIfNeeded();
  await whenReady(target);
  const box = await target.boundingBox();
  const letPass = await holdTheMoment(player.page);
  await player.touch(box);
  await expect(arrived).toBeVisible();
  await player.touch(box);
  await letPass();
}

/** The cards, once all take taps, and the way to end the moment that is held from then on. */
async function lookAndHold(player) {
  await whenAllReady(player.page);
  return [await player.look(), await holdTheMoment(player.page)];
}

/** Has a button fill its dialog, so that it lies under the finger whatever the layout. */
function spread(page, selector) {
  return page.evaluate((selector) => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(`${selector} { position: fixed; inset: 0; z-index: 1; width: auto }`);
    document.adoptedStyleSheets = [sheet];
  }, selector);
}

const PLAY_AGAIN = "dialog .button.primary";

test("a double tap on the last card leaves the Result standing", async ({ page, set }) => {
  await set.resume("classic", "S2", -1);
  await spread(page, PLAY_AGAIN);
  const [a, b, c] = firstSet(await set.names());
  await set.tap([a, b]);
  await doubleTap(set, set.card(c), set.result);
  await expect(set.result).toContainText("Your first game here");

  await button(set.result, "Play again").tap();
  await expect(set.reading("set")).toHaveText("0 sets");
});

test("a double tap on Roll rolls once, on Meld refuses nothing, and on Go out keeps the Result", async ({
  page,
  rummy,
}) => {
  await rummy.open(13, "S37");
  await spread(page, PLAY_AGAIN);
  await doubleTap(rummy, rummy.button("Roll"), rummy.card("5 of hearts"));
  await rummy.tap(["2 of clubs", "2 of hearts"]);
  expect(await rummy.round()).toBe(1);

  const melded = rummy.status.getByText("10 cards left");
  await doubleTap(rummy, rummy.button("Meld"), melded);
  await rummy.button("Undo").tap({ trial: true });
  await expect(melded).toBeVisible();

  await rummy.resume(3, "S3", 1);
  await spread(page, PLAY_AGAIN);
  await doubleTap(rummy, rummy.button("Go out"), rummy.result);
  await expect(rummy.result).toContainText("par 1");
});

test("a double tap on Erase does not confirm it", async ({ page, set }) => {
  await storeRecords(page, SAMPLE);
  await page.goto("#/settings");
  await spread(page, "dialog .button.danger");
  const question = dialog(page, "Erase all data?");
  await doubleTap(set, button(page, "Erase all data"), question);
  await button(question, "Erase everything").tap({ trial: true });
  expect(await storedRecords(page)).toMatchObject(SAMPLE);
});

test("a double tap in a lesson skips no step, and takes no hint in the game", async ({
  page,
  rummy,
}) => {
  const step = (n) => page.getByRole("progressbar", { name: `Step ${n} of 4` });
  await page.goto("#/learn/market");
  await rummy.button("Roll").tap();
  await rummy.tap(["7 of spades, on offer", "2 of hearts, on offer"]);
  await doubleTap(rummy, rummy.button("Take"), step(3));
  await doubleTap(rummy, rummy.button("Go out"), step(4));
  await doubleTap(rummy, rummy.button("Play a game"), rummy.button("Hint"));
  await rummy.button("Hint").tap({ trial: true });
  await expect(rummy.status).toHaveText(/^Roll\. Two extra cards/);
});

test("in a drill, a double tap counts no error, and a tap at time-up leaves the Result", async ({
  page,
  set,
}) => {
  await page.clock.install();
  await page.goto("#/train");
  await button(page, "Start Complete the pair").tap();
  await expect(set.cards).toHaveCount(6);
  await spread(page, PLAY_AGAIN);
  const pair = await page
    .getByRole("group", { name: "The pair" })
    .getByRole("button")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  const right = (await set.names()).find((name) => isSet([...pair, name]));
  await doubleTap(set, set.card(right), page.getByText("1 correct"));

  const [{ box }] = await set.look();
  await holdTheMoment(page);
  await page.clock.fastForward(60_000);
  await expect(set.result).toBeVisible();
  await set.touch(box);
  await expect(set.result).toContainText(/1 correct.*0 errors/);
});

test("a set's third card does not select the new one, but quick taps on others all count", async ({
  page,
  set,
}) => {
  await set.open("classic", "S2");
  const table = await set.look();
  const taken = firstSet(table.map(({ name }) => name));
  const stays = table.find(({ name }) => !taken.includes(name)).name;
  await holdTheMoment(page);
  await set.tap([...taken, taken[2], stays, taken[0]], table);

  await expect(set.reading("set")).toHaveText("1 set");
  const dealt = (await set.names())[table.findIndex(({ name }) => name === taken[0])];
  await expect.poll(async () => (await set.selection()).sort()).toEqual([stays, dealt].sort());
});

test("a third card that stays in place is not selected again, but any quick tap after it counts", async ({
  set,
}) => {
  for (const [mode, choose, said] of [
    ["puzzle", firstSet, "Set!"],
    ["classic", firstNonSet, "Not a set"],
    ["memory", (names) => names.slice(1, 4), "Not a set"],
  ])
    await test.step(mode, async () => {
      await set.open(mode, "S2");
      const [table, letPass] = await lookAndHold(set);
      const [a, b, c] = choose(table.map(({ name }) => name));
      await set.tap([a, b, c, c], table);
      await expect(set.status).toContainText(said);
      await expect(set.selected).toHaveCount(0);
      await set.tap([b, c], table);
      await expect(set.selected).toHaveCount(2);
      await letPass();
    });

  await set.open("twelve", "S2");
  const [table] = await lookAndHold(set);
  const wrong = firstNonSet(table.map(({ name }) => name));
  await set.tap([...wrong, wrong[2]], table);
  await expect(set.status).toContainText("Not a set");
  await expect(set.selected).toHaveCount(3);
});

test("a double tap on a wrong card in a lesson keeps its reason", async ({ page, set }) => {
  await page.goto("#/learn/set");
  await doubleTap(set, set.cards.nth(2), set.status.getByText("Not a set"));
  await expect(set.status).toContainText("Not a set");

  await page.goto("#/learn/puzzle");
  await expect(set.cards).toHaveCount(12);
  const [table] = await lookAndHold(set);
  const found = firstSet(table.map(({ name }) => name));
  await set.tap([...found, found[2]], table);
  await expect(set.status).toHaveText(/^Set! Tap what is ringed/);
  await expect(set.selected).toHaveCount(0);
});

test("a double tap on Hint takes one step, and keys never wait", async ({ page, set }) => {
  await set.open("classic", "S2");
  await doubleTap(set, set.button("Hint"), set.status.getByText("to find here"));
  await expect(set.status).toContainText("to find here");
  await holdTheMoment(page);
  for (const key of ["Enter", "Enter"]) await set.button("Hint").press(key);
  await expect(set.status).toContainText("Card 1 of 3");
});

test("a double tap on a lesson's Hint rings one more card", async ({ page, set }) => {
  await page.goto("#/learn/classic");
  await expect(set.cards.first()).toBeVisible();
  await set.takeSet();
  await set.takeSet();
  await doubleTap(set, set.button("Hint"), set.status.getByText("find the last card"));
  await expect(set.button("Hint")).toBeEnabled();
});

test("in Steps, a double tap on a wrong card is one wrong pick, which brings no hand", async ({
  page,
  set,
}) => {
  await page.goto("#/steps");
  await page.getByRole("button", { name: /^Step 3:/ }).tap();
  const row = await page.getByRole("img", { name: /^So far: / }).getAttribute("aria-label");
  const pair = row.match(/\d \w+ \w+ \w+/g);
  const wrong = (await set.names()).find((name) => !isSet([...pair, name]));
  await doubleTap(set, set.card(wrong), set.status.getByText("Colour: two"));
  await expect(set.status).toHaveText(/^Not a set\. Colour: two \w+, one \w+\s*$/);
});
