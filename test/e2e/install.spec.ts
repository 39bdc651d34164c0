import { devices } from "@playwright/test";
import { launchOptions } from "./support/chromium.ts";
import { expect, test } from "./support/fixtures.ts";
import { button, dialog, visitOnce, withholdBrowsersOffer } from "./support/screen.ts";

/** With no service worker, this line shows that the app's script has drawn Home. */
async function openHome(page) {
  await page.goto("#/");
  await expect(page.getByText("Not ready to play offline")).toBeVisible();
}

// Whatever works under a sub-path has only relative URLs, and so works at the root too.
test.describe("under a sub-path", () => {
  test.use({ basePath: "/games/cards/", serviceWorkers: "allow" });

  test("Chromium finds the app installable, with all its icons", async ({ profile, site }) => {
    const page = await profile.open(launchOptions);
    await visitOnce(page);
    const devtools = await page.context().newCDPSession(page);
    expect(await devtools.send("Page.getInstallabilityErrors")).toEqual({
      installabilityErrors: [],
    });

    const { url, data, errors } = await devtools.send("Page.getAppManifest");
    const manifest = JSON.parse(data);
    expect(errors).toEqual([]);
    expect(manifest).toMatchObject({ name: "Sets & Runs", display: "standalone" });
    // Any orientation, even "any", overrides Android's rotation lock.
    expect(manifest).not.toHaveProperty("orientation");
    expect(new URL(manifest.start_url, url).href).toBe(site.url);
    expect(manifest.icons.map((icon) => icon.purpose)).toContain("maskable");

    const apple = await page.locator("link[rel=apple-touch-icon]").evaluate((link) => link.href);
    for (const src of [apple, ...manifest.icons.map((icon) => icon.src)]) {
      const response = await page.request.get(new URL(src, url).href);
      expect(response.headers()["content-type"], src).toMatch(/^image\//);
    }
  });
});

test("Install opens the browser's prompt, and goes once the app is installed", async ({ page }) => {
  await withholdBrowsersOffer(page);
  await openHome(page);
  await page.evaluate(() => {
    const prompt = async () => dispatchEvent(new Event("appinstalled"));
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await button(page, "Install").tap();
  await expect(button(page, "Install")).toBeHidden();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test.describe("on iOS", () => {
  test.use({ userAgent: devices["iPhone 14"].userAgent });

  const sayInstalled = (page, value) =>
    page.addInitScript((value) => Object.defineProperty(navigator, "standalone", { value }), value);

  test("Install gives the steps, and offers a backup since the app starts empty", async ({
    page,
  }) => {
    await withholdBrowsersOffer(page);
    await sayInstalled(page, false);
    await openHome(page);
    await button(page, "Install").tap();
    const steps = dialog(page, "Install Sets & Runs");
    await expect(steps.getByRole("listitem")).toContainText(["Share", "Add to Home Screen"]);
    await expect(steps).toContainText("Installing does not bring your games and history");
    const download = page.waitForEvent("download");
    await button(steps, "Export backup").tap();
    expect((await download).suggestedFilename()).toMatch(/^sets-and-runs/);
  });

  test("the installed app does not offer to install", async ({ page }) => {
    await sayInstalled(page, true);
    await openHome(page);
    await expect(button(page, "Install")).toBeHidden();
  });
});

test("in another browser with no prompt, Install points to its menu", async ({ page }) => {
  await withholdBrowsersOffer(page);
  await openHome(page);
  await button(page, "Install").tap();
  await expect(dialog(page, "Install Sets & Runs")).toContainText("browser’s menu");
  await expect(button(page, "Export backup")).toBeHidden();
});
