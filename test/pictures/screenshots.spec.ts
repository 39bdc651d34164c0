import { writeFileSync } from "node:fs";
import { expect, test } from "../e2e/support/fixtures.ts";
import { SAMPLE } from "../e2e/support/past.ts";
import { savedSet } from "../e2e/support/saves.ts";
import { visitOnce } from "../e2e/support/screen.ts";
import { firstSet } from "../e2e/support/set-player.ts";
import { storeRecords } from "../e2e/support/storage.ts";

test.use({ colorScheme: "dark", deviceScaleFactor: 2, reducedMotion: "reduce" });

async function shoot(page, name) {
  await page.evaluate(() => document.fonts.ready);
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: 2 };
  const { data } = await devtools.send("Page.captureScreenshot", {
    format: "webp",
    quality: 80,
    clip,
  });
  writeFileSync(`public/screenshots/${name}.webp`, Buffer.from(data, "base64"));
}

const WEEK = ["09", "10", "11", "12", "13", "14"].map((day) => `2026-03-${day}`);
const SECONDS_A_FIND = [
  6, 4, 8, 5, 4, 11, 7, 5, 21, 7, 6, 9, 4, 10, 6, 5, 14, 8, 6, 7, 9, 12, 6, 8, 4,
];

/** A player who knows both games, and has done the Set puzzle every day this week but today. */
function regular() {
  const settings = { ...SAMPLE.settings, setLessonSeen: true, rummyLessonSeen: true };
  const daily = Object.values(SAMPLE).find(({ origin, kinds }) => origin === "daily" && kinds);
  const results = WEEK.slice(0, -1).map((day, i) => ({
    ...daily,
    id: `daily${i}`,
    day,
    elapsed: 72_000,
  }));
  return {
    settings: { ...settings, mode: "classic" },
    ...Object.fromEntries(results.map((result) => [`result:${result.id}`, result])),
  };
}

/** A game of Classic after so many moves, made at a person's pace. */
function classic(seed, moves, slowness) {
  const [save] = Object.values(savedSet("classic", seed, moves));
  const id = seed.toLowerCase();
  let elapsed = 0;
  const log = save.log.map((move, i) => {
    elapsed += Math.round(slowness * 1000 * SECONDS_A_FIND[i % SECONDS_A_FIND.length]);
    return { ...move, at: elapsed };
  });
  return {
    [`game:${id}`]: { ...save, id, log, elapsed },
    "slot:set/classic": { version: 1, games: [id] },
  };
}

test("takes the screenshots for the README and the manifest", async ({ page, set, rummy }) => {
  async function finish(records) {
    await storeRecords(page, records);
    await set.open("classic");
    await set.takeAllSets();
    await expect(set.result).toContainText(/Silver|Gold/);
  }

  await page.clock.setFixedTime(`${WEEK.at(-1)}T18:00:00`);
  await finish({ ...regular(), ...classic("S2", -1, 1.1) });
  await page.goto("#/modes/set");
  await expect(page.getByRole("button", { name: /Classic.*3:/ })).toBeVisible();

  await storeRecords(page, classic("7KQ2MX", 9, 0.95));
  await set.open("classic");
  await expect(page.getByText(/ahead of your best/)).toBeVisible();
  await set.takeSet();
  await set.tap(firstSet(await set.names()).slice(0, 2));
  await expect(set.selected).toHaveCount(2);
  await shoot(page, "set");

  await visitOnce(page);
  await expect(set.button("5-day streak")).toBeVisible();
  await shoot(page, "home");

  await page.clock.setFixedTime(`${WEEK.at(-1)}T19:00:00`);
  await finish(classic("9TW4HB", -1, 0.95));
  await expect(set.result).toContainText("New best");
  await shoot(page, "result");

  await rummy.open(13, "AB");
  await rummy.roll(6);
  await shoot(page, "rummy");
});
