import { expect, test } from "./support/fixtures.ts";
import { button, tile } from "./support/screen.ts";
import { firstSet, isSet } from "./support/set-player.ts";
import { storedRecords } from "./support/storage.ts";

const offer = (page, game) => page.getByRole("link", { name: `Learn ${game} in a minute` });

/** The first card that makes a set with the two selected, or that fails to. */
async function third(set, makesSet) {
  const pair = await set.selection();
  expect(pair).toHaveLength(2);
  const others = (await set.names()).filter((name) => !pair.includes(name));
  return others.find((name) => isSet([...pair, name]) === makesSet);
}

test("the Set lesson is played through, with a slip, into a game", async ({ page, set }) => {
  await page.goto("#/");
  await offer(page, "Set").tap();
  await expect(set.status).toContainText("Tap the third");
  await expect(set.button("Next")).toBeDisabled();

  await set.tap([await third(set, false)]);
  await expect(set.status).toHaveText(/^Not a set\. \w+: two .*, one .* Try another\.$/);
  await expect(set.button("Next")).toBeDisabled();
  await set.tap([await third(set, true)]);
  await expect(set.status).toContainText("Set!");
  await set.button("Next").tap();

  await set.tap([await third(set, false)]);
  await expect(set.status).toContainText(/^Not a set\. \w+: two /);
  await set.button("Next").tap();

  await set.tap([await third(set, true)]);
  await set.button("Next").tap();

  await expect(set.status).toContainText("on your own");
  await set.pickWrongly();
  await expect(set.selected).toHaveCount(0);
  await set.tap(firstSet(await set.names()));
  await set.button("Play a game").tap();

  await expect(set.reading("set")).toHaveText("0 sets");
  await page.goBack();
  await expect(offer(page, "Dice Rummy")).toBeVisible();
  await expect(offer(page, "Set")).toHaveCount(0);
});

test("the Rummy lesson is played through, with a slip, and saves no game", async ({
  page,
  rummy,
}) => {
  await page.goto("#/");
  await offer(page, "Dice Rummy").tap();
  await rummy.button("Roll").tap();

  await rummy.meld(["2 of diamonds", "4 of hearts"]);
  await expect(rummy.status).toContainText("Not quite.");
  await rummy.meld(["2 of diamonds", "2 of spades"]);
  await rummy.meld(["4 of hearts", "5 of hearts", "6 of hearts"]);
  await rummy.button("Roll").tap();

  // As in a game, a second tap on a 1 moves the selection.
  await expect(rummy.die).toHaveAccessibleName("The die shows 1");
  await rummy.tap(["1 of clubs"]);
  await rummy.discard("7 of diamonds");
  await rummy.button("Roll").tap();

  const twos = async () => (await rummy.names()).filter((name) => name.startsWith("2 "));
  await expect(rummy.status).toContainText("2 of hearts is stranded");
  expect(await twos()).toEqual(["2 of hearts"]);
  await rummy.button("Hold the 2s").tap();
  await expect.poll(twos).toHaveLength(3);
  await rummy.button("Go out").tap();
  await expect(rummy.status).toContainText(/Out in 3!.*Play out/);
  await expect(rummy.cards).toHaveCount(0);

  await rummy.button("Back").tap();
  await expect(button(tile(page, "Dice Rummy"), "Play")).toBeVisible();
  await expect(offer(page, "Dice Rummy")).toHaveCount(0);
  expect(Object.keys(await storedRecords(page)).join()).not.toMatch(/game:|result:/);
});

test("a lesson is offered on Home, until it is skipped", async ({ page, rummy }) => {
  const learn = offer(page, "Dice Rummy");
  await rummy.open(13, "S37");
  await rummy.roll();
  const hand = await rummy.names();

  await rummy.button("Back").tap();
  await learn.tap();
  await rummy.button("Skip").tap();
  await expect.poll(() => rummy.names()).toEqual(hand);
  await rummy.button("Back").tap();
  await expect(offer(page, "Set")).toBeVisible();
  await expect(learn).toHaveCount(0);
});
