import { readFileSync } from "node:fs";
import { test } from "@playwright/test";
import sharp from "sharp";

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

for (const [name, size, svg] of ICONS) {
  test(`draws ${name}.png`, () =>
    // Flat colours need only a small palette, which makes the files a third of the size.
    sharp(Buffer.from(svg))
      .resize(size)
      .png({ colours: 256, dither: 0, effort: 10 })
      .toFile(`public/icons/${name}.png`));
}
