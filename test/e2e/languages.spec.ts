import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { readCatalogue } from "../../src/build/catalogues.ts";
import { builtFiles } from "./support/bytes.ts";
import { expect } from "./support/fixtures.ts";
import { test } from "./support/languages.ts";
import { PSEUDO, pseudoCatalogue } from "./support/pseudo.ts";
import { DIST } from "./support/site.ts";
import { storedRecords } from "./support/storage.ts";

const WORDS = pseudoCatalogue(readCatalogue("en"));
const heading = (page) => page.getByRole("heading", { level: 1 });

/** Notes every heading that is ever drawn. */
function watchHeadings() {
  window.headings = new Set();
  new MutationObserver(() => {
    for (const { textContent } of document.querySelectorAll("h1")) window.headings.add(textContent);
  }).observe(document, { childList: true, characterData: true, subtree: true });
}
const headingsDrawn = (page) => page.evaluate(() => [...window.headings]);

test("Settings changes the language at once, and the next start is in it, offline too", async ({
  page,
  site,
}) => {
  await page.addInitScript(watchHeadings);
  await page.goto("#/settings");
  await page.getByRole("combobox", { name: "Language" }).selectOption({ label: "Ελληνικά" });
  await expect(heading(page)).toHaveText(WORDS["page.settings"]);
  await expect(page).toHaveTitle(`${WORDS["page.settings"]} · ${WORDS["app.name"]}`);
  await expect(page.locator("html")).toHaveAttribute("lang", PSEUDO);
  expect(await headingsDrawn(page)).toEqual(["Settings", WORDS["page.settings"]]);
  await expect.poll(async () => (await storedRecords(page)).settings?.language).toBe(PSEUDO);

  await page.goto("#/");
  await expect(page.getByText(WORDS["home.offline.ready"], { exact: true })).toBeVisible();
  await site.stop();
  await page.reload();
  await expect(heading(page)).toHaveText(WORDS["app.name"]);
  expect(await headingsDrawn(page)).toEqual([WORDS["app.name"]]);
});

test.describe(() => {
  test.use({ serviceWorkers: "block" });

  test("an English visitor waits for no catalogue", async ({ page, set }) => {
    const asked = [];
    page.on("request", (request) => asked.push(request.url()));
    await set.open("classic", "S2");
    expect(asked.filter((url) => /assets\/[a-z]{2}-/.test(url))).toEqual([]);
  });

  test.describe(() => {
    test.use({ locale: `${PSEUDO}-GR` });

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

    test("a language that does not load leaves English, and Settings says so", async ({ page }) => {
      await page.route(`**/assets/${PSEUDO}-*`, (route) => route.abort());
      await page.goto("#/settings");
      await expect(heading(page)).toHaveText("Settings");
      await expect(page.getByRole("button", { name: /did not load/ })).toBeVisible();
    });
  });
});

test("the players' build has no pseudo-language", async () => {
  for (const file of (await builtFiles()).kept)
    expect(await readFile(join(DIST, file), "utf8"), file).not.toContain(WORDS["page.settings"]);
});
