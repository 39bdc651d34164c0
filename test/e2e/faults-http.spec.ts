import { lightLaunchOptions } from "./support/chromium.ts";
import { savedWith } from "./support/faults.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { button, tile } from "./support/screen.ts";

/** Loopback counts as secure only under its own names, so this one is as insecure as a LAN's. */
const HOST = "laptop.test";

const test = base.extend({
  site: ({ site }, use) => use({ ...site, url: site.url.replace("127.0.0.1", HOST) }),
});

test.use({
  serviceWorkers: "allow",
  launchOptions: {
    ...lightLaunchOptions,
    args: [
      ...lightLaunchOptions.args,
      `--host-resolver-rules=MAP ${HOST} 127.0.0.1`,
      "--no-proxy-server",
    ],
  },
});

test("over plain HTTP a game plays and saves, and Home says why it can't be installed", async ({
  page,
  rummy,
}) => {
  await rummy.open(3, "S3");
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await rummy.roll();
  await savedWith(page, "rummy", 1);
  await page.reload();
  await rummy.playOut();
  await button(rummy.lastChance, "Play out anyway").tap();
  await button(rummy.result, "Close").tap();

  await expect(tile(page, "Dice Rummy")).toContainText("try Market");
  await expect(page.getByText(/can’t be installed.*needs HTTPS/)).toBeVisible();
  await expect(button(page, "Install")).toBeHidden();
  await page.getByRole("link", { name: "Settings" }).tap();
  await expect(page.getByText("Persistent storage is not available")).toBeVisible();
  await page.goto("#/stats");
  await expect(page.locator("a[href^='#/review/']")).toContainText([/13 rounds/]);
});
