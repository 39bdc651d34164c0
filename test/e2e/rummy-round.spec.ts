import { expect, test } from "./support/fixtures.ts";

// The deal opens with rolls of 5, 1 and 5. After the first, the hand holds these melds.
const RUN = ["4 of hearts", "5 of hearts", "6 of hearts"];
const KIND = ["2 of clubs", "2 of hearts"];

test.beforeEach(({ rummy }) => rummy.open(13, "S37"));

test("Roll marks the cards drawn, and a selection that is no meld says why", async ({ rummy }) => {
  const opening = await rummy.look();
  expect(opening).toHaveLength(7);
  await expect(rummy.status).toContainText("Roll the die");
  await expect(rummy.button("Meld")).toBeDisabled();

  await rummy.roll();

  await expect(rummy.die).toHaveAccessibleName("The die shows 5");
  await expect(rummy.reading("in deck")).toHaveText("40 in deck");
  await expect(rummy.status).toContainText("You drew 5. Hold and roll, or meld now.");
  const drawn = await rummy.justDrawn();
  expect(drawn).toEqual([
    "3 of spades",
    "4 of diamonds",
    "5 of hearts",
    "8 of hearts",
    "13 of spades",
  ]);
  expect((await rummy.look()).filter((card) => !drawn.includes(card.name))).toEqual(opening);

  const hand = await rummy.names();
  for (const [cards, reason] of [
    [["7 of clubs"], "two of one rank"],
    [["4 of hearts", "5 of hearts"], "a run needs three cards"],
    [["5 of hearts", "6 of hearts", "8 of hearts"], "no gap"],
    [["5 of spades", "6 of hearts", "7 of clubs"], "each card needs a kind or a run"],
  ]) {
    await rummy.meld(cards);
    await expect(rummy.status).toContainText(reason);
    expect(await rummy.names()).toEqual(hand);
    expect(await rummy.selection()).toEqual(cards);
    await rummy.tap(cards);
  }
  await expect(rummy.button("Undo")).toBeDisabled();
});

test("melds move no other card, and Undo takes them back one at a time, but never a roll", async ({
  rummy,
}) => {
  await rummy.roll();
  const cards = await rummy.look();
  const hand = await rummy.names();
  await rummy.meld(RUN);
  await rummy.meld(KIND);
  await expect(rummy.status).toContainText("7 cards left");
  expect(await rummy.look()).toEqual(cards.filter(({ name }) => ![...RUN, ...KIND].includes(name)));

  await rummy.button("Undo").tap();
  await expect.poll(() => rummy.names()).toEqual(hand.filter((name) => !RUN.includes(name)));
  await rummy.button("Undo").tap();
  await expect.poll(() => rummy.names()).toEqual(hand);
  await expect(rummy.button("Undo")).toBeDisabled();
  expect(await rummy.round()).toBe(1);

  // A roll puts the melds before it beyond Undo.
  await rummy.meld(RUN);
  await expect(rummy.button("Undo")).toBeEnabled();
  await rummy.roll();
  await expect(rummy.button("Undo")).toBeDisabled();
});

test("a 1 allows one discard and no meld, and Undo takes the discard back", async ({ rummy }) => {
  await rummy.roll(2);
  await expect(rummy.die).toHaveAccessibleName("The die shows 1");
  await expect(rummy.status).toContainText("Discard a card");
  await expect(rummy.button("Meld")).toHaveCount(0);
  const hand = await rummy.names();

  await rummy.tap(["7 of clubs"]);
  await rummy.discard("12 of spades");
  await expect(rummy.status).toContainText("You discarded the 12 of spades");
  expect(await rummy.names()).toEqual(hand.filter((name) => name !== "12 of spades"));
  await expect(rummy.button("Discard")).toBeDisabled();

  await rummy.button("Undo").tap();
  await expect.poll(() => rummy.names()).toEqual(hand);
  await expect(rummy.button("Discard")).toBeEnabled();
});
