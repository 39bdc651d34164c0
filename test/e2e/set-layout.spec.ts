import { expect, test } from "./support/fixtures.ts";
import { hiddenByScrolling } from "./support/screen.ts";

const TABLES = [
  { size: 12, seed: "S2", setsFirst: 0 },
  { size: 15, seed: "S8", setsFirst: 0 },
  { size: 18, seed: "S2KW", setsFirst: 0 },
  { size: 21, seed: "SCCB3S", setsFirst: 2 },
];
const SCREENS = [
  { width: 390, height: 844 },
  { width: 360, height: 640 },
  { width: 844, height: 390 },
];

test("each of 12 cards has 19,000 px² at 390×844", async ({ set }) => {
  await set.open("classic", "S2");
  await expect(set.cards).toHaveCount(12);
  // A button includes the gap around its card, so measure the pictures, at rest.
  const pictures = set.page.locator(".pictures .set-face");
  await expect(pictures).toHaveCount(12);
  const smallest = () =>
    pictures.evaluateAll((faces) => {
      const boxes = faces.map((face) => face.getBoundingClientRect());
      return Math.min(...boxes.map(({ width, height }) => width * height));
    });
  await expect.poll(smallest).toBeGreaterThanOrEqual(19_000);
});

test("12 to 21 cards fit without scrolling", async ({ page, set }) => {
  for (const { size, seed, setsFirst } of TABLES) {
    await set.open("classic", seed);
    for (let i = 0; i < setsFirst; i++) await set.takeSet();
    await expect(set.cards).toHaveCount(size);

    for (const screen of SCREENS) {
      await page.setViewportSize(screen);
      await expect(async () => {
        const others = [await set.status.boundingBox(), await set.button("Pause").boundingBox()];
        for (const { name, box } of await set.look()) {
          const where = `${name} of ${size} at ${screen.width}×${screen.height}`;
          expect(isInside(box, screen), `${where} is on screen`).toBe(true);
          expect(
            others.filter((other) => overlap(box, other)),
            `${where} is clear`,
          ).toEqual([]);
          expect(Math.min(box.width, box.height), where).toBeGreaterThanOrEqual(44);
        }
        expect(await hiddenByScrolling(set.group)).toBe(0);
      }).toPass({ timeout: 15_000 });
    }
  }
});

function isInside({ x, y, width, height }, screen) {
  return x >= 0 && y >= 0 && x + width <= screen.width && y + height <= screen.height;
}

function overlap(a, b) {
  return a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;
}
