import { expect, test } from "./support/fixtures.ts";
import { freezeTime } from "./support/time.ts";

test("a tap that only selects a card changes that card, and the line about it", async ({
  page,
  set,
  rummy,
}) => {
  await freezeTime(page);
  for (const [player, open, others] of [
    [set, () => set.resume("classic", "S2", 0), [""]],
    [rummy, () => rummy.resume(13, "S37", 1), [expect.stringContaining("Not a meld yet")]],
  ]) {
    await open();
    await page.clock.runFor(100);
    const [name] = await player.names();
    const changed = await player.changedBy(async () => {
      await player.tap([name]);
      await expect(player.selected).toHaveCount(1);
      await page.clock.runFor(100);
    });
    expect(changed.toSorted()).toEqual([name, ...others]);
  }
});
