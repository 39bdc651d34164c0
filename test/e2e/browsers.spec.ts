import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { builtFiles } from "./support/bytes.ts";
import { unsavedNotice } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { tile } from "./support/screen.ts";
import { DIST } from "./support/site.ts";

const message = (page) => page.getByText(/could not start.*Safari 16\.4.*Chrome 111.*Firefox 121/s);

function withoutCss(feature) {
  CSS.supports = (...test) => !test.join().includes(feature);
}

/** Each makes a page lack what that browser lacks. */
const OLD_BROWSERS = {
  "Chrome 110": (page) => page.addInitScript(withoutCss, "color-mix("),
  "Firefox 120": (page) => page.addInitScript(withoutCss, ":has("),
  "Safari 16.3": (page) =>
    page.addInitScript(() => {
      const understood = matchMedia;
      window.matchMedia = (query) => understood(/[<>]/.test(query) ? "not all" : query);
    }),
  "a browser that can't parse the script": (page) =>
    page.route("**/assets/index-*.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: "syntax from the future" }),
    ),
};

for (const [name, imitate] of Object.entries(OLD_BROWSERS)) {
  test(`${name} gets a message, and not the app`, async ({ browser, site }) => {
    // A page of its own, because the usual one fails its test on any error.
    const page = await browser.newPage();
    await imitate(page);
    await page.goto(site.url);
    await expect(message(page)).toBeVisible();
    await expect(page.getByRole("main")).toHaveCount(0);
    await page.close();
  });
}

test("a browser that is new enough never shows the message, however slow the script", async ({
  page,
}) => {
  const request = new Promise((resolve) => page.route("**/assets/index-*.js", resolve));
  await page.goto("#/", { waitUntil: "commit" });
  await expect(message(page)).toBeAttached();
  await expect(message(page)).toBeHidden();
  await (await request).continue();
  await expect(tile(page, "Set")).toBeVisible();
  await expect(message(page)).toHaveCount(0);
});

const WITHOUT_STORAGE = {
  "with cookies blocked, as in Firefox": () => {
    function refuse() {
      throw new DOMException("The operation is insecure.", "SecurityError");
    }
    window.BroadcastChannel = refuse;
    Object.defineProperty(window, "indexedDB", { get: refuse });
    Object.defineProperty(navigator, "serviceWorker", { get: refuse });
  },
  "with no IndexedDB": () => delete window.indexedDB,
};

for (const [name, imitate] of Object.entries(WITHOUT_STORAGE)) {
  test(`${name}, the game plays and says that it is not saved`, async ({ page, set }) => {
    await page.addInitScript(imitate);
    await page.goto("#/");
    await expect(tile(page, "Set")).toBeVisible();
    await set.open("classic", "S2");
    await expect(unsavedNotice(page)).toBeVisible();
    await set.takeSet();
    await expect(set.reading("set")).toHaveText("1 set");
  });
}

test("nothing is centred by `safe`, which Safari ignores before 17.6", async ({ page, rummy }) => {
  const styled = (await builtFiles()).kept.filter((file) => /\.(css|html)$/.test(file));
  expect(styled.length).toBeGreaterThan(5);
  for (const file of styled)
    expect((await readFile(join(DIST, file), "utf8")).match(/[\w-]+: ?safe \w+/g), file).toBeNull();

  await page.setViewportSize({ width: 390, height: 400 });
  await rummy.open(13, "S37");
  const hand = await rummy.group.evaluate((hand) => {
    hand.scrollTop = 0;
    const top = (element) => element.getBoundingClientRect().top;
    return {
      overflow: hand.scrollHeight - hand.clientHeight,
      first: top(hand.firstChild) - top(hand),
    };
  });
  expect(hand.overflow).toBeGreaterThan(0);
  expect(hand.first).toBeGreaterThanOrEqual(0);
});
