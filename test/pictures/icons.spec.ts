import { readFileSync } from "node:fs";
import { test } from "@playwright/test";

const rounded = readFileSync("public/icons/icon.svg", "utf8");

/** The system cuts these to its own shape, so the felt fills the square and the cards shrink. */
function fullBleed(scale) {
  const inset = 256 * (1 - scale);
  return rounded
    .replace(' rx="112"', "")
    .replace('id="cards"', `transform="translate(${inset} ${inset}) scale(${scale})"`);
}

const ICONS = [
  ["icon-192", 192, rounded],
  ["icon-512", 512, rounded],
  ["maskable-512", 512, fullBleed(0.8)],
  ["apple-touch-icon", 180, fullBleed(1)],
];

test.use({ isMobile: false });

for (const [name, size, svg] of ICONS) {
  test(`draws ${name}.png`, async ({ page }) => {
    await page.setViewportSize({ width: size, height: size });
    await page.setContent(`<body style="margin: 0; display: grid">${svg}`);
    await page.screenshot({ path: `public/icons/${name}.png`, omitBackground: true });
  });
}
