import { devices } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { expect, test } from "./support/fixtures.ts";
import { RummyPlayer } from "./support/rummy-player.ts";
import { button } from "./support/screen.ts";

test("persistent storage is asked for at the first result, and Settings shows the answer", async ({
  profile,
  site,
}) => {
  const page = await profile.open(launchOptions);
  const rummy = new RummyPlayer(page);
  const devtools = await page.context().newCDPSession(page);
  const answer = (setting) =>
    devtools.send("Browser.setPermission", {
      origin: new URL(site.url).origin,
      permission: { name: "persistent-storage" },
      setting,
    });
  await page.addInitScript(() => {
    const { persist, persisted } = StorageManager.prototype;
    window.requests = 0;
    StorageManager.prototype.persist = function () {
      window.requests++;
      return persist.call(this);
    };
    StorageManager.prototype.persisted = function () {
      return persisted.call(this).finally(() => Object.assign(window, { hasChecked: true }));
    };
  });
  const requests = () => page.evaluate(() => window.requests);

  await answer("denied");
  await rummy.open(3, "S3");
  await rummy.roll();
  await rummy.playOut();
  expect(await requests()).toBe(0);
  await button(rummy.lastChance, "Play out anyway").tap();
  await expect.poll(requests).toBe(1);
  await page.goto("#/settings");
  // Settings checks as it opens, and would otherwise find the next answer before the button asks.
  await page.waitForFunction(() => window.hasChecked);
  await expect(page.getByText("Persistent storage was not granted")).toBeVisible();

  await answer("granted");
  await button(page, "Ask to keep my games").tap();
  await expect(page.getByText("Persistent storage is granted")).toBeVisible();
  await page.reload();
  await expect(page.getByText("Persistent storage is granted")).toBeVisible();
  await expect(button(page, "Ask to keep my games")).toBeHidden();
});

const safariNote = (page) => page.getByText(/The installed app is spared, but starts empty/);

async function openSettings(page) {
  await page.goto("#/settings");
  await expect(button(page, "Erase all data")).toBeVisible();
}

test("other browsers get no note about Safari", async ({ page }) => {
  await openSettings(page);
  await expect(safariNote(page)).toBeHidden();
});

test.describe("in Safari", () => {
  test.use({ userAgent: devices["iPhone 14"].userAgent });

  test("Home and Settings say how to keep a history, until installed", async ({ page, set }) => {
    await set.open("classic", "S2");
    await set.button("Back").tap();
    await expect(safariNote(page)).toBeVisible();
    await expect(button(page, "Export backup")).toBeVisible();
    await openSettings(page);
    await expect(safariNote(page)).toBeVisible();
    await expect(button(page, "Export backup")).toBeVisible();

    await page.evaluate(() => dispatchEvent(new Event("appinstalled")));
    await expect(safariNote(page)).toBeHidden();
  });
});

test("the Content-Security-Policy blocks an injected inline script", async ({ browser, site }) => {
  // A page of its own, because the usual one fails its test on any violation.
  const page = await browser.newPage();
  await page.goto(site.url);
  const outcome = await page.evaluate(
    () =>
      new Promise((resolve) => {
        window.report = resolve;
        addEventListener("securitypolicyviolation", (event) =>
          resolve(`blocked ${event.blockedURI}`),
        );
        const script = document.createElement("script");
        script.textContent = "report('ran')";
        document.head.append(script);
      }),
  );
  expect(outcome).toBe("blocked inline");
  await page.close();
});
