import { expect } from "./support/fixtures.ts";
import { downloadUpdate, test } from "./support/releases.ts";
import { button, visitOnce } from "./support/screen.ts";
import { DIST, FIRST_RELEASE } from "./support/site.ts";
import { setVisibility } from "./support/time.ts";

test.use({ firstBuild: FIRST_RELEASE });

/** Only the first release had its scripts beside the page. */
const hasUpdated = (page) => page.locator("script[src*='assets/']");

async function update(page, site) {
  site.release({ build: DIST });
  expect(await downloadUpdate(page)).toBe("installed");
  await site.stop();
  await page.bringToFront();
  await button(page, "Update").tap();
  await expect(hasUpdated(page)).toBeAttached();
}

const gameOf = async (set) => ({ table: await set.names(), selection: await set.selection() });

test("an update mid-game keeps the game, the results and the settings", async ({
  page,
  rummy,
  set,
  site,
}) => {
  await page.clock.install();
  await visitOnce(page);
  await page.goto("#/settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await page.getByRole("switch", { name: "Letter keys" }).uncheck();
  await rummy.open(3, "S3");
  await rummy.finish();
  await expect(rummy.result).toContainText("par 1");
  await set.open("classic", "S2");
  await set.takeSet();
  await set.tap((await set.names()).slice(0, 2));
  await expect(set.selected).toHaveCount(2);
  await page.clock.fastForward("05:00");
  // Hidden, the clock stands still, however long the update takes.
  await setVisibility(page, "hidden");
  await page.addInitScript(() =>
    Object.defineProperty(document, "visibilityState", { value: "hidden" }),
  );
  await expect(set.timer).toHaveText(/^5:/);
  const time = await set.timer.textContent();
  const game = await gameOf(set);

  await update(page, site);
  await expect.poll(() => gameOf(set)).toEqual(game);
  await expect(set.timer).toHaveText(time);
  await expect(set.reading("set")).toHaveText("1 set");
  await page.goto("#/settings");
  await expect(page.getByRole("radio", { name: "Dark" })).toBeChecked();
  await expect(page.getByRole("switch", { name: "Letter keys" })).not.toBeChecked();
  await page.goto("#/");
  await expect(page.getByRole("region", { name: "Dice Rummy" })).toContainText("try Market");
  await page.goto("#/stats");
  await expect(page.locator("a[href^='#/review/']")).toContainText([/1 round · par 1\s+at par/]);
});
