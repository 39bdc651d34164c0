import { expect } from "@playwright/test";
import { savedWith } from "./support/faults.ts";
import { indexOf, test } from "./support/mode-player.ts";
import { DAILY_DEALS, SAMPLE, storeRecords } from "./support/past.ts";
import { button, dialog, tile } from "./support/screen.ts";
import { setVisibility } from "./support/time.ts";

test.use({ timezoneId: "Pacific/Kiritimati" });

const local = (time) => new Date(`${time}+14:00`);
const link = (page, name) => page.getByRole("link", { name });
const tableOf = async (set) => (await set.names()).map(indexOf);

async function openPuzzle(set) {
  Object.assign(set, { mode: "puzzle", found: [] });
  await set.visit("#/daily/set");
}

test("Home turns to the new day without a reload", async ({ page }) => {
  await page.clock.install({ time: local("2028-02-28T23:00") });
  await page.goto("#/");
  await expect(tile(page, "Today")).toContainText("28 February 2028");
  await page.clock.fastForward("01:00:00");
  await expect(tile(page, "Today")).toContainText("29 February 2028");

  // A phone runs no timers for an app that is put away.
  await setVisibility(page, "hidden");
  await page.clock.setSystemTime(local("2028-03-01T08:00"));
  await setVisibility(page, "visible");
  await expect(tile(page, "Today")).toContainText("1 March 2028");
});

test("a game finished after midnight counts for its day, and the next is open", async ({
  page,
  set,
}) => {
  await page.clock.install({ time: local("2026-12-31T23:00") });
  await openPuzzle(set);
  expect(await tableOf(set)).toEqual(DAILY_DEALS["2026-12-31"].table);
  await set.takeSet();
  await page.clock.fastForward("01:00:00");
  await expect(page).toHaveURL(/date=2026-12-31$/);

  await set.button("Home").tap();
  await link(page, "Finish yesterday’s Set puzzle").tap();
  await expect(set.cards).toHaveCount(12);
  await set.takeAllSets();
  await expect(
    set.result.getByText("Daily game of 31 December 2026", { exact: true }),
  ).toBeVisible();

  await button(set.result, "Home").tap();
  await link(page, /^Set puzzle 1-day streak ?, not played yet/).tap();
  await expect.poll(() => tableOf(set)).toEqual(DAILY_DEALS["2027-01-01"].table);
});

test("with the clock set back, a game in progress survives a reload", async ({ page, set }) => {
  await page.clock.install({ time: local("2027-01-01T12:00") });
  await openPuzzle(set);
  await set.takeSet();
  await savedWith(page, "daily/set/2027-01-01", 1);
  await page.clock.setSystemTime(local("2026-12-31T12:00"));
  await page.clock.fastForward("01:00");
  await expect(page).toHaveURL(/date=2027-01-01$/);
  await page.reload();
  await expect(set.reading("set")).toHaveText("1 set");
});

test("a future or impossible date gets a plain message", async ({ page }) => {
  await page.clock.setFixedTime(local("2027-02-27T23:59"));
  await page.goto("#/daily/rummy?date=2027-02-28");
  await expect(page.getByRole("alert")).toContainText("28 February 2027 has not come yet");
  await page.goto("#/daily/set?date=2027-02-29");
  await expect(page.getByRole("alert")).toContainText("“2027-02-29” is not a date");
});

test("the calendar opens past days, and one made up mends no streak", async ({ page, set }) => {
  await page.clock.setFixedTime(local("2026-03-11T12:00"));
  await storeRecords(page, SAMPLE);
  await page.goto("#/daily");
  await expect(link(page, /^7 March 2026, given up/)).toBeVisible();
  await expect(link(page, /^12 March/)).toHaveCount(0);

  Object.assign(set, { mode: "puzzle", found: [] });
  await link(page, /^9 March 2026, not played yet/).tap();
  await expect(set.cards).toHaveCount(12);
  await set.takeAllSets();
  await button(set.result, "Home").tap();
  await link(page, "Calendar").tap();
  await expect(link(page, /^9 March 2026, made up later/)).toBeVisible();
  await expect(page.getByText("1 day current streak")).toBeVisible();

  await link(page, "10 March 2026, done").tap();
  await expect(set.result).toContainText("Daily game of 10 March 2026");
});

test("Share uses the sheet, or else the clipboard, and gives nothing away", async ({
  page,
  context,
  site,
  set,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.clock.setFixedTime(local("2026-03-10T12:00"));
  await storeRecords(page, SAMPLE);
  await page.goto("#/daily/set");
  await button(set.result, "Share").tap();
  const sheet = dialog(page, "Share this deal");
  const clipboard = () => page.evaluate(() => navigator.clipboard.readText());
  const text = [
    "Sets & Runs · Set puzzle of 10 March 2026",
    "0:09, 0 misses. Your turn:",
    `${site.url}#/daily/set?date=2026-03-10`,
  ].join("\n");

  // The sheet is shown, and closed without a choice.
  await page.evaluate(async () => {
    await navigator.clipboard.writeText("mine");
    navigator.share = async (data) => {
      window.shared = data;
      throw new DOMException("Closed", "AbortError");
    };
  });
  await button(sheet, "Share link").tap();
  await expect.poll(() => page.evaluate(() => window.shared)).toEqual({ text });
  expect(await clipboard()).toBe("mine");

  await page.evaluate(() => void Object.assign(navigator, { share: undefined }));
  await button(sheet, "Share link").tap();
  await expect(sheet).toContainText("Copied.");
  expect(await clipboard()).toBe(text);

  await page.evaluate(
    () => void Object.defineProperty(navigator, "clipboard", { value: undefined }),
  );
  await button(sheet, "Share link").tap();
  await expect(sheet).toContainText("copy it yourself");
});
