import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";

test("turning the phone mid-pick keeps the pick, and the set can be taken", async ({
  page,
  set,
}) => {
  await set.open("classic", "S2");
  const [a, b, c] = firstSet(await set.names());
  await set.tap([a, b]);
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(set.selected).toHaveCount(2);
  await set.card(c).tap();
  await expect(set.reading("set")).toHaveText("1 set");
});

test("the Result's buttons are in view on a phone that is turned", async ({ page, rummy }) => {
  await rummy.resume(3, "S3", 1);
  await rummy.finish();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect(button(rummy.result, "Play again")).toBeInViewport({ ratio: 1 });
});
