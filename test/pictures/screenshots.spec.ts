import { writeFileSync } from "node:fs";
import { test } from "../e2e/support/fixtures.ts";
import { visitOnce } from "../e2e/support/screen.ts";
import { firstSet } from "../e2e/support/set-player.ts";

test.use({ colorScheme: "dark", deviceScaleFactor: 2, reducedMotion: "reduce" });

async function shoot(page, name) {
  // Android's typeface, where this machine has it.
  await page.evaluate(() =>
    document.documentElement.style.setProperty("font-family", "Roboto, system-ui"),
  );
  const devtools = await page.context().newCDPSession(page);
  const clip = { x: 0, y: 0, ...page.viewportSize(), scale: 2 };
  const { data } = await devtools.send("Page.captureScreenshot", {
    format: "webp",
    quality: 80,
    clip,
  });
  writeFileSync(`public/screenshots/${name}.webp`, Buffer.from(data, "base64"));
}

test("takes the screenshots for the README and the manifest", async ({ page, set, rummy }) => {
  await page.clock.install();
  await visitOnce(page);
  await set.open("classic", "7KQ2MX");
  for (let i = 0; i < 4; i++) await set.takeSet();
  await page.clock.fastForward(74_000);
  await set.tap(firstSet(await set.names()).slice(0, 2));
  await shoot(page, "set");

  await rummy.open(13, "AB");
  await rummy.roll(6);
  await shoot(page, "rummy");

  await visitOnce(page);
  await shoot(page, "home");
});
