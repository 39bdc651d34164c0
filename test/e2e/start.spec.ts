import { giveAndroidBack, systemBack } from "./support/back.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, link, tile } from "./support/screen.ts";
import { storedRecords } from "./support/storage.ts";

test.use({ serviceWorkers: "block", newcomer: true });

const CARD = '[role="group"] button';
const APP_SCREEN = "body > :is(main, .tabbed)";
const builtHome = (page) => page.locator("#first-home");

/** Opens the page, and keeps all its files back. `release` lets through those asked for so far. */
async function openHeldBack(page, address = "./", { thenNoMore = false } = {}) {
  let open = null;
  const gate = new Promise((resolve) => {
    open = resolve;
  });
  let asked = [];
  await page.route("**/assets/*", async (route) => {
    await gate;
    if (!thenNoMore || asked.includes(route.request().url())) await route.continue();
  });
  await page.goto(address, { waitUntil: "commit" });
  await page.locator("template").waitFor({ state: "attached" });
  return async function release() {
    asked = await page
      .locator("script[src], link[rel$=preload]")
      .evaluateAll((tags) => tags.map((tag) => tag.src ?? tag.href));
    open();
    return asked;
  };
}

/** Runs in the page: notes what is done until `selector` matches, and each heading ever drawn. */
function watchStart(selector) {
  if (location.href === "about:blank") return;
  window.start = { transactions: 0, early: [], headings: [] };
  let isOver = false;
  const spy = (owner, name, note) => {
    const noting =
      (run) =>
      (original, ...rest) => {
        if (!isOver) note();
        return run(original, ...rest);
      };
    owner[name] = new Proxy(owner[name], {
      apply: noting(Reflect.apply),
      construct: noting(Reflect.construct),
    });
  };
  spy(IDBDatabase.prototype, "transaction", () => window.start.transactions++);
  const formats = Object.getOwnPropertyNames(Intl).map((name) => [Intl, name]);
  const putOff = [
    [window, "FontFace"],
    [window, "Worker"],
    [navigator.serviceWorker, "register"],
  ];
  for (const [owner, name] of [...putOff, ...formats])
    spy(owner, name, () => window.start.early.push(name));
  new MutationObserver(() => {
    isOver ||= !!document.querySelector(selector);
    for (const { textContent } of document.querySelectorAll("main :is(h1, h2)"))
      if (!window.start.headings.includes(textContent)) window.start.headings.push(textContent);
  }).observe(document, { childList: true, subtree: true });
}

async function watched(page, selector, open) {
  await page.addInitScript(watchStart, selector);
  await open();
  await page.locator(selector).first().waitFor();
  return page.evaluate(() => window.start);
}

function expectLean({ early, transactions }, most) {
  expect(early, "what should have waited").toEqual([]);
  expect(transactions).toBeGreaterThan(0);
  expect(transactions).toBeLessThanOrEqual(most);
}

test.describe("before the script has come", () => {
  test("Play leads to the guided cards in two round trips, and Back to Home, once", async ({
    page,
  }) => {
    const start = await watched(page, CARD, async () => {
      const release = await openHeldBack(page, "./", { thenNoMore: true });
      await link(tile(page, "Set"), "Play").tap();
      const asked = await release();
      expect(asked.map((url) => /assets\/([a-z]+)/.exec(url)[1])).toEqual(["index", "core"]);
    });
    expectLean(start, 4);
    await expect(button(page, "Skip")).toBeVisible();
    await page.goBack();
    await expect(page).toHaveURL(/\/(#\/)?$/);
    await page.goBack();
    await expect(page).toHaveURL("about:blank");
  });

  for (const colorScheme of ["light", "dark"])
    test(`Home is as the script will draw it, in ${colorScheme}`, async ({ page }) => {
      await page.emulateMedia({ colorScheme });
      // Neither the font nor the offline download may change the page between the pictures.
      await page.addInitScript(() => {
        navigator.serviceWorker.register = () => new Promise(() => {});
      });
      // The date, and so the day's guest, is all that the build can't know.
      const mask = [page.locator(".week"), page.locator("[href='#/daily/guest']")];
      const release = await openHeldBack(page);
      await page.route("**/*.woff2", (route) => route.abort());
      await expect(builtHome(page).getByRole("heading", { name: "Today" })).toBeVisible();
      await expect(page.locator(".week")).toHaveText("");
      const built = await page.screenshot({ mask });
      await release();
      await expect(builtHome(page)).toHaveCount(0);
      expect((await page.screenshot({ mask })).equals(built)).toBe(true);
    });

  test("a press that the script arrives in the middle of counts", async ({ page }) => {
    const release = await openHeldBack(page);
    await link(tile(page, "Set"), "Play").hover();
    await page.mouse.down();
    await release();
    await expect(page.locator(APP_SCREEN)).toBeAttached();
    await page.mouse.up();
    await expect(page.locator(CARD).first()).toBeVisible();
  });

  test("a tap on Install is answered once the script has come", async ({ page }) => {
    const release = await openHeldBack(page);
    await button(page, "Install").tap();
    await release();
    await expect(page.getByRole("dialog")).toBeVisible();
  });
});

for (const [locale, address] of [
  ["en-GB", "#/rummy"],
  ["fr-FR", "#/set/classic"],
  ["fr-FR", "#/rummy"],
])
  test.describe(() => {
    test.use({ locale });
    test(`in ${locale}, ${address} takes two round trips and draws no Home`, async ({ page }) => {
      const start = await watched(page, CARD, async () =>
        (await openHeldBack(page, address, { thenNoMore: true }))(),
      );
      expect(start.early).toEqual([]);
      expect(start.headings).toHaveLength(1);
    });
  });

test("a new table's status line needs no further file", async ({ page }) => {
  await (await openHeldBack(page, "#/set/classic?deal=BENCH", { thenNoMore: true }))();
  await expect(page.getByRole("status")).toContainText(/\w/);
});

test.describe(() => {
  test.use({ locale: "fr-FR" });
  test("a French visitor is shown no English", async ({ page }) => {
    const { headings } = await watched(page, APP_SCREEN, () => page.goto("./"));
    expect(headings).toContain("Aujourd’hui");
    expect(headings).not.toContain("Today");
  });
});

test.describe("a player who returns", () => {
  test.beforeEach(async ({ page, set }) => {
    await page.goto("#/set/classic");
    await set.finishPair();
    await storedRecords(page);
  });

  test("to a game gets its table, and no Home until Back", async ({ page, context }) => {
    await page.close();
    const again = await context.newPage();
    await giveAndroidBack(again);
    const start = await watched(again, APP_SCREEN, () => again.goto("./"));
    expect(start.headings).toEqual(["Set, Classic"]);
    expectLean(start, 4);
    await expect(button(again, "Resume")).toBeVisible();
    await systemBack(again);
    await expect(button(tile(again, "Set"), "Continue")).toBeVisible();
    await again.goBack();
    await expect(again).toHaveURL("about:blank");
  });

  test("to Home is never shown a newcomer's", async ({ page, context, set }) => {
    await set.button("Back").tap();
    await expect(button(tile(page, "Set"), "Continue")).toBeVisible();
    await page.close();
    const again = await context.newPage();
    const start = await watched(again, "main", () => again.goto("./"));
    expectLean(start, 4);
    // The built Home would have left its template empty.
    expect(await again.locator("template").evaluate(({ content }) => content.hasChildNodes())).toBe(
      true,
    );
    await expect(button(tile(again, "Set"), "Continue")).toBeVisible();
  });
});
