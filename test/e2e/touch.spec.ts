import { fingersOn, middle, whenReady } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, dialog } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { freezeTime } from "./support/time.ts";

test.use({ reducedMotion: "no-preference" });

const placeOf = async (player, name) => middle(await player.card(name).boundingBox());

/** Returns a function that waits for the page's next click, or for the touch that cancels it. */
async function listenForClick(page) {
  await page.evaluate(() => {
    window.clicked = new Promise((resolve) => {
      addEventListener("click", () => setTimeout(resolve), { capture: true, once: true });
      // A touch ends on the element that it began on, even one that has left the page.
      const ifCancelled = (event) => setTimeout(() => event.defaultPrevented && resolve());
      const listen = ({ target }) => target.addEventListener("touchend", ifCancelled);
      addEventListener("pointerdown", listen, { capture: true, once: true });
    });
  });
  return () => page.evaluate(() => clicked);
}

test.describe("a Set card", () => {
  test.beforeEach(({ set }) => set.open("classic", "S2"));

  test("selects as the finger lands, and stays so when it lifts", async ({ page, set }) => {
    const [name] = await set.names();
    const fingers = await fingersOn(page);
    await fingers.down(await placeOf(set, name));
    await expect.poll(() => set.selection()).toEqual([name]);
    await fingers.up();

    const [, second] = await set.names();
    await set.tap([second]);
    await expect.poll(() => set.selection()).toEqual([name, second]);
  });

  test("counts under each of three fingers at once", async ({ page, set }) => {
    const fingers = await fingersOn(page);
    const names = firstSet(await set.names());
    await fingers.down(...(await Promise.all(names.map((name) => placeOf(set, name)))));
    await expect(set.reading("set")).toHaveText("1 set");
    await fingers.up();
    await expect(set.selected).toHaveCount(0);
  });
});

const WAYS_TO_PRESS = {
  finger: (card) => card.tap(),
  mouse: (card) => card.click(),
  Space: (card) => card.press("Space"),
  Enter: (card) => card.press("Enter"),
  "a screen reader's click": (card) => card.evaluate((element) => element.click()),
};

for (const game of ["Set", "Rummy"]) {
  test(`in ${game}, every way to press a card counts once`, async ({ page, set, rummy }) => {
    if (game === "Set") await set.open("classic", "S2");
    else await openFullHand(rummy);
    const card = (game === "Set" ? set : rummy).cards.first();

    for (const [way, press] of Object.entries(WAYS_TO_PRESS)) {
      for (const pressed of ["true", "false"]) {
        const clicked = await listenForClick(page);
        await press(card);
        await clicked();
        await expect(card, way).toHaveAttribute("aria-pressed", pressed);
      }
    }
  });
}

test("the finger that ends a game presses nothing in the Result", async ({ page, set }) => {
  await set.resume("classic", "S2", -1);
  const [a, b, c] = firstSet(await set.names());
  await set.tap([a, b]);
  const fingers = await fingersOn(page);
  const place = await placeOf(set, c);
  const clicked = await listenForClick(page);
  await fingers.down(place);
  await expect(set.result).toBeVisible();

  // Whatever the layout, put Play again under that finger.
  await button(set.result, "Play again").evaluate((element) => {
    Object.assign(element.style, { position: "fixed", inset: "0", zIndex: "1" });
    for (const animation of document.getAnimations()) animation.finish();
  });
  await fingers.up();
  await clicked();
  await expect(set.result).toBeVisible();

  await button(set.result, "Play again").tap();
  await expect(set.reading("set")).toHaveText("0 sets");
});

test("a sheet closes on a tap outside it, but not on a drag that ends there", async ({ page }) => {
  await page.goto("#/modes/set");
  await button(page, "Enter a code").tap();
  const sheet = dialog(page, "Enter a code");
  await sheet.getByRole("textbox").hover();
  await page.mouse.down();
  await page.mouse.move(20, 20);
  await page.mouse.up();
  await expect(sheet).toBeVisible();

  await whenReady(sheet);
  await page.touchscreen.tap(20, 20);
  await expect(sheet).toBeHidden();
});

/** All 12 cards of three ranks, which never need scrolling. */
async function openFullHand(rummy) {
  await rummy.open(3, "S3");
  await rummy.roll();
}

test.describe("in a Rummy hand that is all in view", () => {
  test.beforeEach(({ rummy }) => openFullHand(rummy));

  async function drag(page, from, to) {
    const fingers = await fingersOn(page);
    await fingers.down(from);
    await fingers.slide(to);
    await fingers.up();
  }

  test("a drag across selects a kind, and a second drag down adds a run", async ({
    page,
    rummy,
  }) => {
    await drag(page, await placeOf(rummy, "2 of diamonds"), await placeOf(rummy, "2 of hearts"));
    await expect
      .poll(() => rummy.selection())
      .toEqual(["2 of diamonds", "2 of clubs", "2 of hearts"]);

    await drag(page, await placeOf(rummy, "1 of spades"), await placeOf(rummy, "3 of spades"));
    const cards = [
      "1 of spades",
      "2 of diamonds",
      "2 of clubs",
      "2 of hearts",
      "2 of spades",
      "3 of spades",
    ];
    await expect.poll(() => rummy.selection()).toEqual(cards);
    await rummy.button("Meld").tap();
    await expect(rummy.cards).toHaveCount(6);
  });

  test("a mouse drags too", async ({ rummy }) => {
    await rummy.card("3 of clubs").dragTo(rummy.card("3 of hearts"));
    await expect.poll(() => rummy.selection()).toEqual(["3 of clubs", "3 of hearts"]);
  });

  test("a tap that slips within its card still counts", async ({ page, rummy }) => {
    await freezeTime(page);
    const { x, y } = await placeOf(rummy, "2 of clubs");
    await drag(page, { x, y }, { x: x + 25, y });
    await expect.poll(() => rummy.selection()).toEqual(["2 of clubs"]);
  });
});

test.describe("in a Rummy hand that scrolls", () => {
  const RUN = ["1 of clubs", "2 of clubs", "3 of clubs"];
  const scrolled = (rummy) => rummy.group.evaluate((hand) => hand.scrollTop);

  test.use({ viewport: { width: 320, height: 330 } });

  // Time stands still, so that a finger rests only for as long as the test says.
  test.beforeEach(async ({ page, rummy }) => {
    await rummy.resume(6, "S3", 5);
    await expect(rummy.cards).toHaveCount(24);
    await rummy.group.evaluate((hand) => hand.scrollTo(0, 0));
    await freezeTime(page);
  });

  test("a drag along it scrolls, and selects nothing", async ({ page, rummy }) => {
    const fingers = await fingersOn(page);
    await fingers.down(await placeOf(rummy, RUN[2]));
    await fingers.slide(await placeOf(rummy, RUN[0]));
    await fingers.up();
    await expect.poll(() => scrolled(rummy)).toBeGreaterThan(0);
    expect(await rummy.selection()).toEqual([]);
  });

  test("the same drag after a short hold selects a run", async ({ page, rummy }) => {
    const fingers = await fingersOn(page);
    await fingers.down(await placeOf(rummy, RUN[2]));
    await page.clock.runFor(300);
    await fingers.slide(await placeOf(rummy, RUN[0]));
    await fingers.up();
    await expect.poll(() => rummy.selection()).toEqual(RUN);
    expect(await scrolled(rummy)).toBe(0);
  });

  test("a drag across it needs no hold, and a slow tap counts once", async ({ page, rummy }) => {
    const fingers = await fingersOn(page);
    await fingers.down(await placeOf(rummy, "2 of clubs"));
    await fingers.slide(await placeOf(rummy, "2 of hearts"));
    await fingers.up();
    await expect.poll(() => rummy.selection()).toEqual(["2 of clubs", "2 of hearts"]);

    await fingers.down(await placeOf(rummy, "2 of spades"));
    await page.clock.runFor(300);
    await fingers.up();
    await rummy.tap(["2 of diamonds"]);
    await expect(rummy.selected).toHaveCount(4);
  });
});
