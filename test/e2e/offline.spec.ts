import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { SET_MODE_NAMES } from "../../src/engine/set/modes/index.ts";
import { builtFiles } from "./support/bytes.ts";
import { expect } from "./support/fixtures.ts";
import {
  acceptUpdate,
  deleteCaches,
  downloadUpdate,
  SECOND_COPY,
  test,
} from "./support/releases.ts";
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
  "#/rummy?ranks=13": cards("Hand"),
  "#/rummy/market": cards("Hand"),
  "#/rummy/foresight": cards("Hand"),
  "#/ladder": heading("Foresight"),
  "#/learn/market": heading("Learn Market"),
  "#/learn/foresight": heading("Foresight"),
  "#/learn/third": heading("Name the third card"),
  "#/daily/set": cards("Table"),
  "#/daily/rummy": cards("Hand"),
  "#/daily": heading("Daily"),
  "#/modes/set": heading("Set modes"),
  "#/modes/rummy": heading("Rummy modes"),
  "#/learn/set": cards("Table"),
  "#/learn/rummy": cards("Hand"),
  "#/learn": heading("Learn"),
  "#/train": heading("Drills"),
  "#/about": (page) => page.getByText(/^preact \d/),
  "#/help": heading("How to play"),
  "#/settings": (page) => button(page, "Erase all data"),
  "#/stats": (page) => page.locator("a[href^='#/review/']"),
};

/** Starts from a blank page, so that nothing is left over in memory. */
async function openAfresh(page, address) {
  await page.goto("about:blank");
  await page.goto(address);
}

test.describe("under a sub-path", () => {
  test.use({ baseURL: ({ site }, use) => use(new URL(SECOND_COPY, site.url).href) });

  test("after one visit, everything opens with the server stopped", async ({
    page,
    site,
    set,
    rummy,
  }) => {
    await visitOnce(page);
    await site.stop();

    // The first visit itself goes on, with no reload.
    await rummy.open(3, "S3");
    expect(await rummy.finish()).toBe(1);
    await expect(rummy.result).toContainText("par 1");
    await button(rummy.result, "Review").tap();
    await expect(page).toHaveURL(/#\/review\//);
    await openAfresh(page, page.url());
    await expect(rummy.status).toContainText("1 round, par 1.");

    await set.open("classic", "S2");
    await set.takeSet();
    await expect(set.reading("set")).toHaveText("1 set");
    for (const [address, landmark] of Object.entries(SCREENS)) {
      // Two tables have the same landmark, so the last one must have gone first.
      await page.goto("#/nowhere");
      await expect(page.getByRole("alert").getByText("There is no page")).toBeVisible();
      await page.goto(address);
      await expect(landmark(page), address).toBeVisible();
    }

    const files = (await builtFiles()).kept.filter((file) => file !== "sw.js");
    const statuses = await page.evaluate(
      (files) => Promise.all(files.map(async (file) => (await fetch(file)).status)),
      files,
    );
    expect(new Set(statuses)).toEqual(new Set([200]));
  });
});

test("two copies on one host each answer for their own page, and keep their own files", async ({
  page,
  site,
}) => {
  const homes = [site.url, new URL(SECOND_COPY, site.url).href];
  for (const home of homes) {
    await page.goto(home);
    await expect(ready(page)).toBeVisible();
  }
  site.answers = [[/neighbour|about\.html|classic$/, (to) => to.end("The host's own page")]];
  for (const home of homes)
    for (const path of ["set/classic", "neighbour/", "neighbour/index.html", "about.html"])
      expect((await page.goto(home + path)).fromServiceWorker(), home + path).toBe(false);

  await visitOnce(page);
  site.release();
  await downloadUpdate(page);
  await site.stop();
  await acceptUpdate(page);
  for (const home of homes)
    for (const path of ["", "index.html", "?fbclid=x", "index.html?any=thing#/"]) {
      await page.goto(home + path);
      await expect(ready(page), home + path).toBeVisible();
    }
});

test("a wrong file is never kept, a deleted cache is refilled, and Home is true to it", async ({
  page,
  site,
}) => {
  const wrongFile = [/icon\.svg$/, (to) => to.end("<svg/>")];
  site.answers = [wrongFile];
  await page.goto("#/");
  await expect(notReady(page)).toBeVisible();
  site.answers = [];
  await page.reload();
  await expect(ready(page)).toBeVisible();

  site.answers = [wrongFile];
  await deleteCaches(page);
  await setVisibility(page, "visible");
  await expect(notReady(page)).toBeVisible();
  site.answers = [];
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(ready(page)).toBeVisible();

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

test("a first download that is cut off is tried again, and Home says so in view", async ({
  page,
  site,
}) => {
  const cutOff = (pattern) => [[pattern, (to) => to.destroy()]];
  await page.clock.install();
  await page.setViewportSize({ width: 320, height: 568 });
  site.answers = cutOff(/sw\.js$/);
  await page.goto("#/");
  await expect(notReady(page)).toBeInViewport({ ratio: 1 });

  await test.step("when the network returns", async () => {
    const asked = new Promise((resolve) => (site.answers = [[/licences/, resolve]]));
    await page.evaluate(() => dispatchEvent(new Event("online")));
    const download = await asked;
    await expect(page.getByText("Getting ready to play offline")).toBeVisible();
    site.answers = cutOff(/licences/);
    download.destroy();
    await expect(notReady(page)).toBeVisible();
  });

  await test.step("and after a wait, with no word from the browser", async () => {
    site.answers = [];
    await page.clock.fastForward("10:00");
    await expect(ready(page)).toBeInViewport({ ratio: 1 });
  });
  await site.stop();
  await openAfresh(page, "#/stats");
  await expect(page.getByText("No games yet")).toBeVisible();
});

test("a host may add to the page, and redirect to it", async ({ page, site }) => {
  const html = `${await readFile(join(DIST, "index.html"))}<!-- Served by a host -->`;
  site.answers = [
    [/^\/$/, (to) => to.writeHead(200, { "content-type": "text/html" }).end(html)],
    [/^\/index\.html$/, (to) => to.writeHead(308, { location: "/" }).end()],
  ];
  await visitOnce(page);
  await site.stop();
  await page.reload();
  await expect(ready(page)).toBeVisible();
});
