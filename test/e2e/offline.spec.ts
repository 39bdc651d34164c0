import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SET_MODE_NAMES } from "../../src/engine/set/modes/index.ts";
import { expect, test } from "./support/fixtures.ts";
import { deleteCaches, test as hostTest } from "./support/releases.ts";
import { button, tile, visitOnce } from "./support/screen.ts";
import { DIST } from "./support/site.ts";
import { setVisibility } from "./support/time.ts";

const ready = (page) => page.getByText("Ready to play offline", { exact: true });
const notReady = (page) => page.getByText("Not ready to play offline");
const heading = (name) => (page) => page.getByRole("heading", { name, level: 1 });
const cards = (name) => (page) => page.getByRole("group", { name }).getByRole("button").first();

/** Every address but a review's, with something that only the whole screen shows. */
const SCREENS = {
  "#/": (page) => tile(page, "Set"),
  ...Object.fromEntries(SET_MODE_NAMES.map((mode) => [`#/set/${mode}`, cards("Table")])),
  "#/rummy": cards("Hand"),
  "#/rummy/market": cards("Hand"),
  "#/rummy/foresight": (page) => page.getByText(/^Out in \d/),
  "#/ladder": heading("Foresight"),
  "#/learn/market": heading("Learn Market"),
  "#/learn/foresight": heading("Learn Foresight"),
  "#/daily/set": cards("Table"),
  "#/daily/rummy": cards("Hand"),
  "#/daily": heading("Daily"),
  "#/modes/set": heading("Set modes"),
  "#/modes/rummy": heading("Rummy modes"),
  "#/learn/set": heading("Learn Set"),
  "#/learn/rummy": heading("Learn Dice Rummy"),
  "#/train": heading("Train"),
  "#/about": (page) => page.getByText(/^preact \d/),
  "#/help": heading("How to play"),
  "#/settings": (page) => button(page, "Erase all data"),
  "#/stats": (page) => page.getByText("No games yet"),
  "#/nowhere": (page) => page.getByRole("alert").getByText("There is no page"),
};

/** Starts from a blank page, so that nothing is left over in memory. */
async function openAfresh(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

test.describe("under a sub-path", () => {
  test.use({ basePath: "/games/cards/" });

  test("after one visit, every address opens with the server stopped", async ({
    page,
    site,
    set,
    rummy,
  }) => {
    await visitOnce(page);
    await site.stop();
    for (const [address, landmark] of Object.entries(SCREENS)) {
      await openAfresh(page, address);
      await expect(landmark(page), address).toBeVisible();
    }

    await set.open("classic", "S2");
    await set.takeSet();
    await expect(set.reading("set")).toHaveText("1 set");
    await rummy.open(3, "S3");
    await rummy.finish();
    await button(rummy.result, "Review").tap();
    await expect(page).toHaveURL(/#\/review\//);
    await openAfresh(page, page.url());
    await expect(rummy.status).toContainText("1 round, par 1.");
  });
});

test("the first visit goes on offline, with no reload", async ({ page, site, rummy }) => {
  await visitOnce(page);
  await site.stop();
  await rummy.open(3, "S3");
  expect(await rummy.finish()).toBe(1);
  await expect(rummy.result).toContainText("par 1");
});

for (const basePath of ["/", "/games/cards/"]) {
  test.describe(`served at ${basePath}`, () => {
    test.use({ basePath });

    test("the service worker answers for the app's page, and no other", async ({ page, site }) => {
      await visitOnce(page);
      for (const address of ["set/classic", "neighbour/", "neighbour/index.html", "about.html"]) {
        const tab = await page.context().newPage();
        const answer = tab.waitForResponse(site.url + address);
        // Chromium takes a 404 with no body for a failure to navigate.
        await tab.goto(address).catch(() => undefined);
        expect([(await answer).status(), (await answer).fromServiceWorker()]).toEqual([404, false]);
      }

      await site.stop();
      for (const address of ["./", "index.html", "?fbclid=x", "index.html?any=thing#/"]) {
        await openAfresh(page, address);
        await expect(ready(page), address).toBeVisible();
      }
    });
  });
}

test("deleted caches are filled again, and Home is true to what they hold", async ({
  page,
  site,
}) => {
  await visitOnce(page);
  await deleteCaches(page);
  await page.reload();
  await expect(ready(page)).toBeVisible();
  await site.stop();
  await openAfresh(page, "#/stats");
  await expect(page.getByText("No games yet")).toBeVisible();

  await visitOnce(page);
  await deleteCaches(page);
  await setVisibility(page, "visible");
  await expect(notReady(page)).toBeVisible();
});

hostTest(
  "a file that arrives altered is not kept, and is fetched again",
  async ({ page, site }) => {
    const alter = () =>
      Object.assign(site.answers, { "/icons/icon.svg": (to) => to.end("<svg/>") });
    alter();
    await page.goto("#/");
    await expect(notReady(page)).toBeVisible();
    site.answers = {};
    await page.reload();
    await expect(ready(page)).toBeVisible();

    alter();
    await deleteCaches(page);
    await setVisibility(page, "visible");
    await expect(notReady(page)).toBeVisible();
    site.answers = {};
    await page.evaluate(() => dispatchEvent(new Event("online")));
    await expect(ready(page)).toBeVisible();
  },
);

hostTest("a host may add to the page, and redirect to it", async ({ page, site }) => {
  const html = `${await readFile(join(DIST, "index.html"))}<!-- Served by a host -->`;
  site.answers = {
    "/": (to) => to.writeHead(200, { "content-type": "text/html" }).end(html),
    "/index.html": (to) => to.writeHead(308, { location: "/" }).end(),
  };
  await visitOnce(page);
  await site.stop();
  await openAfresh(page, "./");
  await expect(ready(page)).toBeVisible();
});
