import { expect, test } from "./support/fixtures.ts";
import { SAMPLE } from "./support/past.ts";
import { hiddenByScrolling } from "./support/screen.ts";
import { storeRecords } from "./support/storage.ts";

async function smallestSide(rummy) {
  return Math.min(...(await rummy.look()).flatMap(({ box }) => [box.width, box.height]));
}

test("with all 52 cards in hand, each is 44 px a side, or 34 on a short phone", async ({
  page,
  rummy,
}) => {
  await rummy.resume(13, "S37", 12);
  await expect(rummy.cards).toHaveCount(52);
  expect(await smallestSide(rummy)).toBeGreaterThanOrEqual(44);
  expect(await hiddenByScrolling(rummy.group)).toBe(0);

  // Kinds read across, and runs read down.
  const boxes = Object.fromEntries((await rummy.look()).map(({ name, box }) => [name, box]));
  expect(boxes["7 of clubs"].y).toBe(boxes["7 of hearts"].y);
  expect(boxes["8 of hearts"].x).toBe(boxes["7 of hearts"].x);
  expect(boxes["8 of hearts"].y).toBeGreaterThan(boxes["7 of hearts"].y);

  await page.setViewportSize({ width: 360, height: 640 });
  expect(await smallestSide(rummy)).toBeGreaterThanOrEqual(34);
  expect(await hiddenByScrolling(rummy.group)).toBe(0);
  await rummy.tap(["1 of diamonds", "13 of spades"]);
  await expect(rummy.selected).toHaveCount(2);
  await expect(rummy.button("Play out")).toBeInViewport({ ratio: 1 });
});

test("a review of 13 ranks fits a short phone at every step", async ({ page, rummy }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await storeRecords(page, SAMPLE);
  const { id } = Object.values(SAMPLE).find((each) => each.finished && each.options.ranks === 13);
  await page.goto(`#/review/${id}`);
  await expect(rummy.status).toContainText("The coach found");
  while (await rummy.button("Next").isEnabled()) {
    expect(await hiddenByScrolling(rummy.group)).toBe(0);
    await page.getByRole("slider").press("ArrowRight");
  }
});

test("at 99 ranks the hand scrolls, and stays playable", async ({ rummy }) => {
  await rummy.resume(99, "S2", 9);
  await rummy.roll();
  const hand = await rummy.names();
  expect(await smallestSide(rummy)).toBeGreaterThanOrEqual(44);
  expect(await hiddenByScrolling(rummy.group)).toBeGreaterThan(0);
  await expect(rummy.card((await rummy.justDrawn())[0])).toBeInViewport();

  const ofRank = (name) => hand.filter((other) => other.split(" ")[0] === name.split(" ")[0]);
  const kinds = hand.map(ofRank).filter((cards) => cards.length > 1);
  const [lowest, highest] = [kinds[0], kinds.at(-1)];
  await rummy.meld(highest);
  await rummy.meld(lowest);
  await expect(rummy.cards).toHaveCount(hand.length - lowest.length - highest.length);
  await expect(rummy.button("Roll")).toBeInViewport({ ratio: 1 });
});
