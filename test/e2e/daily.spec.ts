import { expect } from "@playwright/test";
import { loadAllRules } from "../../src/play/flow/request.ts";
import { dailyDeal } from "../../src/play/games/daily.ts";
import { makeLink } from "../../src/play/links/address.ts";
import { jamTransactions, savedWith } from "./support/faults.ts";
import { indexOf, test } from "./support/mode-player.ts";
import { DAILY_DEALS, SAMPLE } from "./support/past.ts";
import { button, dialog, link, problem, tab, tile } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";
import { streakUpTo } from "./support/streaks.ts";
import { setVisibility } from "./support/time.ts";

test.use({ timezoneId: "Pacific/Kiritimati" });

const local = (time) => new Date(`${time}+14:00`);
const tableOf = async (set) => (await set.names()).map(indexOf);

async function openPuzzle(set) {
  Object.assign(set, { mode: "puzzle", found: [] });
  await set.visit("#/daily/set");
}

test("Daily and Home turn to the new day without a reload", async ({ page }) => {
  await page.clock.install({ time: local("2028-02-28T23:00") });
  const today = page.locator("[aria-current=date]");
  await page.goto("#/daily");
  await expect(today).toHaveAccessibleName(/^28 February 2028/);
  await page.clock.fastForward("01:00:00");
  await expect(today).toHaveAccessibleName(/^29 February 2028/);
  await tab(page, "Play").tap();
  const weekday = tile(page, "Today").locator("[data-today]");
  await expect(weekday).toHaveText("T");

  // A phone runs no timers for an app that is put away.
  await setVisibility(page, "hidden");
  await page.clock.setSystemTime(local("2028-03-01T08:00"));
  await setVisibility(page, "visible");
  await expect(weekday).toHaveText("W");
});

test("a game reloaded after midnight is the same, and Home leads to both days", async ({
  page,
  set,
}) => {
  await page.clock.setFixedTime(local("2026-12-31T23:00"));
  await openPuzzle(set);
  await set.takeSet();
  await savedWith(page, "daily/set/2026-12-31", 1);
  // No timer tells the page of the new day, so only its history entry knows the date.
  await page.clock.setFixedTime(local("2027-01-01T00:01"));
  await expect(page).toHaveURL(/#\/daily\/set$/);
  await page.reload();
  await expect(page).toHaveURL(/date=2026-12-31$/);
  await expect(set.reading("set")).toHaveText(/^1 /);

  await set.button("Back").tap();
  await link(page, "Finish yesterday’s Set puzzle").tap();
  await expect(set.cards).toHaveCount(12);
  await set.takeAllSets();
  await expect(set.result).toContainText("31 Dec");
  await expect(set.result).toContainText("1-day streak");

  await button(set.result, "Close").tap();
  await expect(button(page, "1-day streak")).toBeVisible();
  await link(page, "Set puzzle Up next").tap();
  await expect.poll(() => tableOf(set)).toEqual(DAILY_DEALS["2027-01-01"].table);

  await page.goto("#/daily/rummy?date=2027-01-02");
  await expect(problem(page)).toContainText("2 January 2027 has not come yet");
});

test("the calendar opens past days, and one made up mends no streak", async ({ page, set }) => {
  const day = (name) => page.getByRole("button", { name });
  async function openPuzzleOf(name) {
    await day(name).tap();
    await link(page.getByRole("dialog"), "Set puzzle").tap();
  }
  await page.clock.setFixedTime(local("2026-03-11T12:00"));
  await storeRecords(page, SAMPLE);
  await page.goto("#/daily");
  await expect(day(/^7 March 2026: Set puzzle given up/)).toBeVisible();
  await expect(day(/^12 March/)).toHaveCount(0);

  Object.assign(set, { mode: "puzzle", found: [] });
  await openPuzzleOf(/^9 March 2026: Set puzzle not played yet/);
  await expect(set.cards).toHaveCount(12);
  await set.takeAllSets();
  await expect(set.result).toContainText("made up later");
  await button(set.result, "Close").tap();
  await expect(day(/^9 March 2026: Set puzzle made up later/)).toBeVisible();
  await expect(page.locator(".calendar-key")).toContainText("made up later");
  await expect(page.getByText("1 day in a row")).toBeVisible();

  await openPuzzleOf(/^10 March 2026: Set puzzle done/);
  await expect(set.result).toContainText("10 Mar");

  await page.goto("#/stats");
  await expect(link(page, "daily · made up later")).toHaveCount(3);
});

test("Home and Daily say nothing of the days until storage has answered", async ({
  page,
  context,
}) => {
  await page.clock.setFixedTime(local("2026-03-10T12:00"));
  await storeRecords(page, SAMPLE);
  const release = await jamTransactions(context);
  await page.bringToFront();
  await page.goto("#/");
  await expect(link(page, "Set puzzle")).toHaveAccessibleName("Set puzzle");
  await tab(page, "Daily").tap();
  await expect(problem(page)).toContainText("can’t be read just now");
  await expect(page.getByText(/Not played yet|Up next|longest/)).toHaveCount(0);

  await release();
  await expect(page.getByText("Done in 0:09.00")).toBeVisible();
  await expect(page.getByText("1 longest")).toBeVisible();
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
  const { options, seed, day } = Object.values(SAMPLE).find(
    (game) => game.day === "2026-03-10" && game.options.game === "set",
  );
  const text = [
    `Sets & Runs · Set puzzle · 10 March 2026 · PUZZLE-${seed}`,
    "0:09.00 · 0 misses",
    "🟨".repeat(6),
    `Your turn: ${site.url}${makeLink({ options, seed, day })}`,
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

test("each Result leads to the day's next game, and the last to sharing the day", async ({
  page,
  set,
  rummy,
}) => {
  await page.clock.setFixedTime(local("2027-01-04T12:00"));
  await storeRecords(page, streakUpTo("2027-01-03", 6));
  await page.goto("#/");
  await link(page, "Junior Guest game").tap();
  await expect.poll(() => tableOf(set)).toEqual(DAILY_DEALS["2027-01-04"].cards);
  await expect(page).toHaveURL(/#\/daily\/guest$/);
  Object.assign(set, { mode: "junior", found: [] });
  await set.takeAllSets();
  await expect(set.result.locator("[data-milestone]")).toHaveText("7-day streak");
  await expect(set.result).toContainText("Rest day earned");

  await button(set.result, "Next: Set puzzle").tap();
  await expect(set.cards).toHaveCount(12);
  Object.assign(set, { mode: "puzzle", found: [] });
  await set.takeAllSets();
  await expect(set.result).toContainText("7-day streak");
  await expect(set.result).not.toContainText("Rest day earned");
  await button(set.result, "Next: Rummy deal").tap();
  const rounds = await rummy.finish();
  await expect(set.result).toContainText("Tomorrow’s guest: Market");

  await button(set.result, "Share the day").tap();
  const lines = [
    "^Sets & Runs · 4 January 2027",
    ...["Set puzzle · \\S+", `Rummy deal · ${rounds} rounds`, "Junior · \\S+"].map(
      (line) => `${line}\n[🟩🟨🟥]+`,
    ),
    "🔥 7-day streak",
    "Your turn: \\S+/daily/set\\?date=2027-01-04$",
  ];
  await expect(page.getByLabel("What is shared")).toHaveValue(new RegExp(lines.join("\n"), "u"));
  await button(dialog(page, "Share the day"), "Close").tap();
  await button(set.result, "Close").tap();
  await expect(button(page, "7-day streak")).toBeVisible();
});

test("a link to a Foresight guest opens before Rummy's rules have come", async ({ page, site }) => {
  await loadAllRules();
  const day = "2027-01-06";
  await page.clock.setFixedTime(local(`${day}T12:00`));
  await page.goto(site.url + makeLink({ ...dailyDeal("guest", day), day }));
  await expect(page).toHaveURL(/#\/daily\/guest$/);
  await button(page, "Menu").tap();
  await expect(dialog(page, "Menu")).toContainText(DAILY_DEALS[day].guest);
});

test("Home says that a rest day was spent, and then that the streak has ended", async ({
  page,
}) => {
  await page.clock.setFixedTime(local("2027-01-06T12:00"));
  await storeRecords(page, streakUpTo("2027-01-04", 8));
  await page.goto("#/");
  await expect(tile(page, "Today")).toContainText("You spent a rest day, so your streak is safe.");
  await button(page, "8-day streak").tap();
  await expect(page.getByText("8 days in a row apart from 1 rest day")).toBeVisible();
  await expect(page.getByRole("button", { name: /^5 January.*rest day$/ })).toBeVisible();

  await page.clock.setFixedTime(local("2027-01-07T12:00"));
  await tab(page, "Play").tap();
  await expect(tile(page, "Today")).toContainText("Your 8-day streak has ended.");
});
