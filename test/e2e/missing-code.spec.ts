import { tapDatabase, unsavedNotice } from "./support/faults.ts";
import { expect } from "./support/fixtures.ts";
import { releaseOf, test } from "./support/releases.ts";

const WORKER = /\/thread-/;
const RESULT = /\/result-.*\.js$/;
const ABOUT = /\/help-.*\.js$/;

const notice = (page, text) => page.getByRole("alert").getByRole("button", { name: text });
const hasReloaded = (page) => expect.poll(() => releaseOf(page)).toBe("next");

/** Has the host lose this release's copy of some code. Resolves when that has been asked for. */
function lose(site, code) {
  return new Promise((resolve) => {
    const notNext = new RegExp(`(?!.*next\\.)${code.source}`);
    site.answers.push([notNext, (to) => resolve(to.writeHead(404).end())]);
  });
}

test("a fetch ahead that fails disturbs no game, whose end reloads into its Result", async ({
  page,
  rummy,
  site,
}) => {
  const fetchedAhead = lose(site, RESULT);
  await rummy.open(3, "S3");
  site.release();
  await fetchedAhead;
  await rummy.roll();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(await releaseOf(page)).toBe("first");

  await rummy.button("Go out").tap();
  await expect(rummy.result).toContainText("1 round");
  expect(await releaseOf(page)).toBe("next");
});

test("a hint whose worker has gone reloads into the same game", async ({ page, rummy, site }) => {
  void lose(site, WORKER);
  await rummy.open(5, "S2");
  await rummy.roll(2);
  const hand = await rummy.names();
  site.release();
  await rummy.button("Hint").tap();
  await hasReloaded(page);
  await expect.poll(() => rummy.names()).toEqual(hand);
});

test("a language whose words have gone reloads into that language", async ({ page, site }) => {
  await page.goto("#/settings");
  const language = page.getByRole("combobox", { name: "Language" });
  await expect(language).toBeVisible();
  site.release();
  await language.selectOption("fr");
  await hasReloaded(page);
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});

test("the reload waits until a move that was not saved is", async ({ page, rummy, site }) => {
  const database = await tapDatabase(page);
  void lose(site, ABOUT);
  await rummy.open(13, "S37");
  await database.abortWrites(Infinity);
  await rummy.roll();
  await expect(unsavedNotice(page)).toBeVisible();
  site.release();
  await page.goto("#/about");
  await expect(notice(page, "once everything is saved")).toBeVisible();
  expect(await releaseOf(page)).toBe("first");

  await database.abortWrites(0);
  await hasReloaded(page);
  await rummy.visit("#/rummy");
  await expect(rummy.reading("round")).toHaveText("1 round");
});

test("with no connection, or no other release, it says so and reloads only when asked", async ({
  page,
  site,
}) => {
  let loads = 0;
  page.on("load", () => loads++);
  void lose(site, ABOUT);
  const looked = page.waitForResponse((answer) => answer.request().resourceType() === "fetch");
  await page.goto("#/about");
  await (await looked).finished();
  await expect(notice(page, "Tap to reload")).toBeVisible();

  site.answers = [[/./, (to) => to.destroy()]];
  await notice(page, "Tap to reload").tap();
  await expect(notice(page, "there is no connection")).toBeVisible();
  expect(loads).toBe(1);

  site.answers = [];
  await notice(page, "Tap to try again").tap();
  await expect(page.getByText(/^preact \d/)).toBeVisible();
  expect(loads).toBe(2);
});
