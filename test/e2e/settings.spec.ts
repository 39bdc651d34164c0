import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.ts";
import { manyResults } from "./support/past.ts";
import { answer, button } from "./support/screen.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";
import { setVisibility } from "./support/time.ts";

const radio = (page, name) => page.getByRole("radio", { name, exact: true });
const toggle = (page, name) => page.getByRole("switch", { name, exact: true });

async function flip(page, name) {
  await page.goto("#/settings");
  await toggle(page, name).tap();
}

/** Whether an element is painted in a light colour. */
function isLight(locator) {
  return locator.evaluate((element) => {
    const { backgroundImage, backgroundColor } = getComputedStyle(element);
    const [, ...channels] = `${backgroundImage} ${backgroundColor}`.match(/\((\d+), (\d+), (\d+)/);
    const [red, green, blue] = channels.map(Number);
    return red + green + blue > 3 * 128;
  });
}

test("every setting survives a reload", async ({ page }) => {
  const states = () =>
    page.locator("input:not([hidden])").evaluateAll((all) => all.map((input) => input.checked));
  await page.goto("#/settings");
  await radio(page, "Dark").tap();
  await radio(page, "No colour").tap();
  for (const each of await page.getByRole("switch").all()) await each.tap();
  const chosen = await states();
  await expect
    .poll(async () => JSON.stringify(await storedRecords(page)))
    .toContain('"letterKeys":false');

  await page.reload();
  await expect(radio(page, "Dark")).toBeChecked();
  expect(await states()).toEqual(chosen);
});

test("the theme follows the system until chosen, and cards stay light", async ({ page }) => {
  const [screen, card] = [page.getByRole("main"), page.locator(".set-face").first()];
  await page.goto("#/settings");
  await expect.poll(() => isLight(screen)).toBe(true);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect.poll(() => isLight(screen)).toBe(false);
  expect(await isLight(card)).toBe(true);

  await toggle(page, "Dark cards in the dark theme").tap();
  await expect.poll(() => isLight(card)).toBe(false);
  await radio(page, "Light").tap();
  await expect.poll(() => isLight(screen)).toBe(true);
  expect(await isLight(card)).toBe(true);
});

test("names, reasons and help use the words of the palette", async ({ page, set }) => {
  for (const [palette, words, feature] of [
    ["Usual", ["green", "purple", "red"], "colour"],
    ["Colour-blind", ["black", "blue", "orange"], "colour"],
    ["No colour", ["barred", "dotted", "plain"], "edge"],
  ]) {
    await page.goto("#/settings");
    await radio(page, palette).check();
    await set.open("classic", "S2");
    const colorOf = (name) => name.split(" ")[1];
    expect([...new Set((await set.names()).map(colorOf))].sort()).toEqual(words);

    // The lesson starts with two cards of one colour selected.
    await page.goto("#/learn/set");
    await expect(set.selected).toHaveCount(2);
    const pair = colorOf((await set.selection())[0]);
    const odd = (await set.names()).find((name) => colorOf(name) !== pair);
    await set.tap([odd]);
    await expect(set.status).toContainText(`two ${pair}, one ${colorOf(odd)}`);

    await page.goto("#/help");
    await expect(page.getByText(`four features: ${feature},`)).toBeVisible();
  }
});

test("chosen inks are warned of, painted and named, on cards that lie as asked", async ({
  page,
  set,
}) => {
  await page.goto("#/settings");
  await radio(page, "Sideways").tap();
  await radio(page, "Your own").tap();
  await button(page, "Choose the inks").tap();
  await page.getByRole("group", { name: "Change to" }).getByLabel("Teal").tap();
  await expect(page.getByText("Teal and Green are hard to tell apart with blue–")).toBeVisible();
  await answer(page, "Choose the inks", "Close");

  await set.open("classic", "S2");
  const card = page.getByRole("button", { name: /^\d teal / }).first();
  const painted = page.locator(".pictures svg");
  const inks = await painted.evaluateAll((all) => all.map((each) => getComputedStyle(each).color));
  const teal = (await set.names()).filter((name) => name.includes(" teal "));
  expect(inks.filter((ink) => ink === "rgb(0, 140, 158)")).toHaveLength(teal.length);
  const { width, height } = await card.boundingBox();
  expect(width).toBeGreaterThan(height);
});

test("left-handed, the actions are under the left thumb", async ({ page, set, rummy }) => {
  const x = async (locator) => (await locator.boundingBox()).x;
  await flip(page, "Left-handed");
  await set.open("classic", "S2");
  expect(await x(set.button("Hint"))).toBeLessThan(await x(set.button("Pause")));
  await rummy.open(13, "S2");
  expect(await x(rummy.button("Roll"))).toBeLessThan(await x(rummy.button("Undo")));

  await page.setViewportSize({ width: 844, height: 390 });
  expect(await x(rummy.button("Roll"))).toBeLessThan(await x(rummy.cards.first()));
  expect(await x(rummy.cards.first())).toBeLessThan(await x(rummy.cards.last()));
});

test("the history downloads as CSV, once there is one", async ({ page }) => {
  await page.goto("#/settings");
  await button(page, "Export history as CSV").tap();
  await expect(page.getByText("there is no history to export")).toBeVisible();

  await storeRecords(page, manyResults(3));
  await page.goto("#/settings");
  const downloading = page.waitForEvent("download");
  await button(page, "Export history as CSV").tap();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^sets-and-runs-[\d-]+\.csv$/);
  expect(await readFile(await download.path(), "utf8")).toMatch(/^\uFEFFended,.*(\r\n.+){3}$/);
});

test("the clock can be hidden, and the letter keys switched off", async ({ page, set }) => {
  await flip(page, "Show the clock");
  await set.open("classic", "S2");
  await set.takeSet();
  await expect(set.timer).toHaveCount(0);
  await expect(page.getByRole("main")).not.toContainText(/\d:\d\d/);

  await flip(page, "Letter keys play");
  await set.open("classic", "S2");
  await page.keyboard.press("KeyQ");
  await set.cards.last().press("Space");
  await expect.poll(() => set.selection()).toEqual((await set.names()).slice(-1));
});

test("vibration and sound are on at first, and the game's menu can mute", async ({ page, set }) => {
  await page.addInitScript(() => {
    window.cues = new Set();
    navigator.vibrate = () => cues.add("vibration");
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      cues.add("sound");
      start.call(this, when);
    };
  });
  /** A cue follows its tap's frame, and a sound that is late is dropped, so this taps until they come. */
  async function expectCues(wanted) {
    await set.open("classic", "S2");
    await page.evaluate(() => cues.clear());
    async function tapAndListen() {
      await set.cards.first().tap();
      return page.evaluate(() => [...cues].sort());
    }
    await expect.poll(tapAndListen, { intervals: [50] }).toEqual(wanted);
    if ((await set.selection()).length > 0) await tapAndListen();
    await set.takeSet();
    await tapAndListen();
    expect(await tapAndListen()).toEqual(wanted);
  }

  await expectCues(["sound", "vibration"]);
  await set.button("Menu").tap();
  await toggle(page, "Sound").uncheck();
  await answer(page, "Menu", "Close");
  await expectCues(["vibration"]);
  await flip(page, "Vibration");
  await expectCues([]);

  await page.goto("#/settings");
  await expect(toggle(page, "Sound")).not.toBeChecked();
  await flip(page, "Sound");
  await expectCues(["sound"]);
});

test("the screen stays awake only while the clock runs", async ({ page, set }) => {
  await page.addInitScript(() => {
    window.locks = 0;
    navigator.wakeLock.request = async () => {
      locks++;
      return { release: async () => locks-- };
    };
  });
  const expectLocks = (count) => expect.poll(() => page.evaluate(() => locks)).toBe(count);

  await set.open("classic", "S2");
  await expectLocks(1);
  await set.button("Pause").tap();
  await expectLocks(0);
  await set.button("Resume").tap();
  await expectLocks(1);
  await setVisibility(page, "hidden");
  await expectLocks(0);
  await setVisibility(page, "visible");
  await expectLocks(1);
  await set.button("Back").tap();
  await expectLocks(0);
});

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`what moves when the motion setting is ${reducedMotion}`, async ({ page, set, rummy }) => {
    await page.emulateMedia({ reducedMotion });
    await page.addInitScript(() => {
      window.motions = new Set();
      addEventListener("animationstart", (event) => motions.add(event.animationName));
      const { animate } = Element.prototype;
      Element.prototype.animate = function (keyframes, timing) {
        if (keyframes.transform) motions.add("deal");
        return animate.call(this, keyframes, timing);
      };
      addEventListener("transitionrun", (event) => motions.add(event.propertyName));
    });
    const motions = () =>
      page.evaluate(async () => {
        // An animation is pending, and has sent no event, until its first frame has been drawn.
        await Promise.allSettled(document.getAnimations().map(({ ready }) => ready));
        for (let i = 0; i < 2; i++) await new Promise(requestAnimationFrame);
        return [...window.motions];
      });

    await set.open("classic", "S2");
    await set.takeSet();
    await expect(set.reading("set")).toHaveText("1 set");
    if (reducedMotion !== "reduce") await expect.poll(motions).toContain("leave");
    await motions();
    await rummy.open(3, "S3");
    await rummy.finish();
    await expect(rummy.result).toContainText("Gold · 3 ranks");
    if (reducedMotion === "reduce") expect(await motions()).toEqual([]);
    else expect(await motions()).toEqual(expect.arrayContaining(["deal", "leave", "burst"]));
  });
}
