import { readCatalogue } from "../../src/build/catalogues.ts";
import { expect, test } from "./support/fixtures.ts";
import { storedRecords } from "./support/storage.ts";

const TAG = "ru";
const WORDS = readCatalogue(TAG);
const heading = (page) => page.getByRole("heading", { level: 1 });

/** Notes every heading that is ever drawn. */
function watchHeadings() {
  window.headings = { h1: new Set(), h2: new Set() };
  new MutationObserver(() => {
    for (const { localName, textContent } of document.querySelectorAll("h1, h2"))
      window.headings[localName].add(textContent);
  }).observe(document, { childList: true, characterData: true, subtree: true });
}
const headingsDrawn = (page, level = "h1") =>
  page.evaluate((level) => [...window.headings[level]], level);

/** Notes each use of `Intl`, and of the methods that start it. */
function watchIntl() {
  window.intlUses = [];
  const methods = [Intl, Number.prototype, Date.prototype, String.prototype].flatMap((owner) =>
    Object.getOwnPropertyNames(owner)
      .filter((name) => owner === Intl || /locale/i.test(name))
      .map((name) => [owner, name]),
  );
  for (const [owner, name] of methods) {
    const value = owner[name];
    const get = () => window.intlUses.push(name) && value;
    Object.defineProperty(owner, name, { get });
  }
}

test.use({ serviceWorkers: "allow" });

test("Settings changes the language at once, and the next start is in it, offline too", async ({
  page,
  site,
}) => {
  await page.addInitScript(watchHeadings);
  await page.goto("#/settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Русский" });
  await expect(heading(page)).toHaveText(WORDS["page.settings"]);
  await expect(page).toHaveTitle(`${WORDS["page.settings"]} · ${WORDS["app.name"]}`);
  await expect(page.locator("html")).toHaveAttribute("lang", TAG);
  expect(await headingsDrawn(page)).toEqual(["Settings", WORDS["page.settings"]]);
  await expect.poll(async () => (await storedRecords(page)).settings?.language).toBe(TAG);

  await page.goto("#/");
  await expect(page.getByText(WORDS["home.offline.ready"], { exact: true })).toBeVisible();
  await site.stop();
  await page.reload();
  await expect(heading(page)).toHaveText(WORDS["app.name"]);
  expect(await headingsDrawn(page)).toEqual([WORDS["app.name"]]);
  expect(await headingsDrawn(page, "h2")).not.toContain("Dice Rummy");
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("an English visitor waits for no catalogue", async ({ page, set }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await set.open("classic", "S2");
    expect(asked.filter((url) => /assets\/[a-z]{2}-/.test(url))).toEqual([]);
  });

  for (const [locale, address, parts] of [
    ["en-US", "#/daily/set", []],
    ["fr-FR", "#/set/classic", ["fr-first"]],
    ["ar-EG", "#/rummy", ["ar-first", "ar-rummy"]],
  ])
    test.describe(() => {
      test.use({ locale });

      test(`in ${locale}, Home and ${address} need no Intl and no later words`, async ({
        page,
      }) => {
        const asked = [];
        await page.route(/assets\/[a-z]{2}-/, (route) => {
          const [, part] = /assets\/(\w+-\w+)/.exec(route.request().url());
          asked.push(part);
          // What is only fetched ahead never arrives.
          if (parts.includes(part)) return route.continue();
        });
        await page.addInitScript(watchIntl);
        await page.goto("");
        await expect(page.locator(".week")).toHaveText(/\S/);
        await page.goto(address);
        const words = readCatalogue(locale.slice(0, 2));
        const name = words[address === "#/rummy" ? "rummy.hand" : "set.table"];
        const cards = page.getByRole("group", { name, exact: true }).getByRole("button");
        await expect(cards.first()).toBeVisible();
        expect(await page.evaluate(() => window.intlUses)).toEqual([]);
        expect(asked).toEqual(expect.arrayContaining(parts));
      });
    });

  test.describe(() => {
    test.use({ locale: `${TAG}-RU` });

    test("a first visit is in the browser's language, until another is chosen", async ({
      page,
    }) => {
      await page.addInitScript(watchHeadings);
      await page.goto("#/settings");
      await expect(heading(page)).toBeVisible();
      expect(await headingsDrawn(page)).toEqual([WORDS["page.settings"]]);

      await page.getByRole("combobox").selectOption("en");
      await expect.poll(async () => (await storedRecords(page)).settings?.language).toBe("en");
      await page.reload();
      await expect(page.getByRole("heading", { name: "Storage" })).toBeVisible();
      expect(await headingsDrawn(page)).toEqual(["Settings"]);
    });

    test("a table's words are asked for before the entry has arrived", async ({ page }) => {
      await page.route("**/assets/index-*.js", () => {});
      const asked = ["first", "rummy"].map((part) => page.waitForRequest(`**/${TAG}-${part}-*`));
      await page.goto("#/rummy", { waitUntil: "commit" });
      await expect(Promise.all(asked)).resolves.toHaveLength(2);
    });

    test("a screen waits for its words", async ({ page }) => {
      await page.addInitScript(watchHeadings);
      await page.route(`**/assets/${TAG}-later-*`, async (route) => {
        // The screen's code has run by the time that a second import of it returns.
        await page.evaluate((url) => import(url).then(() => {}), (await code).url());
        await page.evaluate(() => new Promise(requestAnimationFrame));
        await route.continue();
      });
      const code = page.waitForResponse(/assets\/settings-.*\.js/);
      await page.goto("#/settings");
      await expect(page.getByRole("heading", { name: WORDS["storage.title"] })).toBeVisible();
      expect(await headingsDrawn(page, "h2")).not.toContain("Storage");
    });

    test("a language that does not load leaves English, and Settings says so", async ({ page }) => {
      await page.route(`**/assets/${TAG}-*`, (route) => route.abort());
      await page.goto("#/settings");
      await expect(heading(page)).toHaveText("Settings");
      await expect(page.getByRole("button", { name: /did not load/ })).toBeVisible();
    });
  });
});
