import { expect, test } from "./support/fixtures.ts";

test("the manifest's screenshots and shortcut icons have the sizes it gives", async ({ page }) => {
  const { screenshots, shortcuts } = await (await page.request.get("manifest.webmanifest")).json();
  expect(screenshots.length).toBeGreaterThanOrEqual(2);
  for (const { label } of screenshots) expect(label).toBeTruthy();

  await page.goto("#/");
  for (const { src, sizes } of [...screenshots, ...shortcuts.flatMap(({ icons }) => icons)]) {
    const measured = await page.evaluate(async (src) => {
      const image = Object.assign(new Image(), { src });
      await image.decode();
      return `${image.naturalWidth}x${image.naturalHeight}`;
    }, src);
    expect(measured, src).toBe(sizes);
  }
});

test("until its script has run, the page has the splash screen's colour", async ({ page }) => {
  const manifest = await (await page.request.get("manifest.webmanifest")).json();
  const channels = manifest.background_color.match(/\w\w/g).map((hex) => Number.parseInt(hex, 16));
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Emulation.setScriptExecutionDisabled", { value: true });
  await page.goto("#/");
  await expect(page.locator("html")).toHaveCSS("background-color", `rgb(${channels.join(", ")})`);
});
