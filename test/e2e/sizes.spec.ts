import { expect, test } from "./support/fixtures.ts";
import { layoutFaults } from "./support/layout.ts";
import { button } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { arriveAt, TOUR } from "./support/tour.ts";

const NONE = { top: 0, right: 0, bottom: 0, left: 0 };
const UPRIGHT = { ...NONE, top: 47, bottom: 34 };
const TURNED = { top: 0, right: 47, bottom: 21, left: 47 };

/** Each phone has a notch and a home bar, even those that were never built with them. */
const SCREENS = [
  { width: 320, height: 568, insets: UPRIGHT },
  { width: 360, height: 640, insets: UPRIGHT },
  { width: 375, height: 667, insets: UPRIGHT },
  { width: 390, height: 844, insets: UPRIGHT },
  { width: 412, height: 915, insets: UPRIGHT },
  { width: 844, height: 390, insets: TURNED },
  { width: 820, height: 1180, insets: { ...NONE, top: 24, bottom: 20 } },
  { width: 1280, height: 720, insets: NONE },
];
const LARGE_TEXT_SCREENS = SCREENS.filter(({ width }) => [320, 390, 844].includes(width));

test.use({ reducedMotion: "reduce" });

/** Returns a function that gives the open page another screen. */
async function screenChanger(page) {
  const devtools = await page.context().newCDPSession(page);
  return async ({ insets, ...size }) => {
    await page.setViewportSize(size);
    await devtools.send("Emulation.setSafeAreaInsetsOverride", { insets });
  };
}

for (const stop of TOUR) {
  test(`${stop.name} fits every screen, and with text at 200%`, async ({ page, set, rummy }) => {
    await arriveAt(stop, { page, set, rummy });
    const changeScreen = await screenChanger(page);
    const faults = [];

    for (const [textSize, screens] of [
      ["100%", SCREENS],
      ["200%", LARGE_TEXT_SCREENS],
    ]) {
      await page.locator("html").evaluate((html, size) => {
        html.style.fontSize = size;
      }, textSize);
      for (const screen of screens) {
        await changeScreen(screen);
        const isUsual = textSize === "100%";
        const wanted = {
          insets: screen.insets,
          inView: stop.inView && isUsual,
          wholeWords: isUsual,
        };
        for (const fault of await layoutFaults(page, wanted))
          faults.push(`${screen.width}×${screen.height}, text at ${textSize}: ${fault}`);
      }
    }
    expect(faults).toEqual([]);
  });
}

test("turning the phone mid-pick keeps the pick, and the set can be taken", async ({
  page,
  set,
}) => {
  await set.open("classic", "S2");
  const [a, b, c] = firstSet(await set.names());
  await set.tap([a, b]);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(set.selected).toHaveCount(2);
  await set.card(c).tap();
  await expect(set.reading("set")).toHaveText("1 set");
});

test("the Result's buttons are in view on a phone that is turned", async ({ page, rummy }) => {
  await arriveAt(
    TOUR.find(({ name }) => name === "the Result"),
    { page, rummy },
  );
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(button(rummy.result, "New game")).toBeInViewport({ ratio: 1 });
});
