import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/screen.ts";

test("Rummy is played to the Result, going out once no card is alone", async ({ rummy }) => {
  await rummy.resume(13, "S37", 7);
  await expect(rummy.button("Go out")).toHaveCount(0);
  await rummy.roll();
  await expect(rummy.status).toContainText("you can go out");

  await rummy.tap(["7 of clubs"]);
  await expect(rummy.button("Meld")).toBeVisible();
  await rummy.tap(["7 of clubs"]);
  await rummy.button("Go out").tap();

  await expect(rummy.result.getByText(/^8 rounds · par \d+$/)).toBeVisible();
  await expect(rummy.result).toContainText("13 ranks");
  await expect(rummy.result).toContainText("Your first game here");
  await expect(rummy.cards).toHaveCount(0);
});

test("Go out is not on offer on a 1", async ({ rummy }) => {
  await rummy.resume(5, "S2", 4);
  await expect(rummy.button("Go out")).toBeVisible();
  await rummy.roll();
  await expect(rummy.button("Discard")).toBeVisible();
  await expect(rummy.button("Go out")).toHaveCount(0);
});

test.describe("once the deck is empty", () => {
  const run = (suit) => [1, 2, 3].map((rank) => `${rank} of ${suit}`);
  const kind = (rank, suits) => suits.map((suit) => `${rank} of ${suit}`);

  // One roll puts all 12 cards in the hand.
  test.beforeEach(async ({ rummy }) => {
    await rummy.resume(3, "S3", 1);
    await expect(rummy.button("Roll")).toHaveCount(0);
  });

  test("Play out warns first, and then counts a round for each card", async ({ rummy }) => {
    await rummy.playOut();
    await button(rummy.lastChance, "Close").tap();
    await expect(rummy.lastChance).toBeHidden();
    await expect(rummy.cards).toHaveCount(12);
    expect(await rummy.round()).toBe(1);

    await rummy.playOut();
    await button(rummy.lastChance, "Play out anyway").tap();
    await expect(rummy.result).toContainText("13 rounds");
  });

  test("Lay kinds returns to the hand, and is one step to undo", async ({ rummy }) => {
    await rummy.meld(kind(1, ["diamonds", "clubs", "hearts"]));
    await rummy.meld(kind(2, ["hearts", "spades"]));
    await expect(rummy.cards).toHaveCount(7);
    const hand = await rummy.names();

    await rummy.playOut();
    await button(rummy.lastChance, "Lay kinds").tap();
    await expect(rummy.lastChance).toBeHidden();
    expect(await rummy.names()).toEqual(["1 of spades"]);

    await rummy.button("Undo").tap();
    await expect.poll(() => rummy.names()).toEqual(hand);
  });

  test("a run alone brings the warning, without Lay kinds", async ({ rummy }) => {
    for (const suit of ["diamonds", "clubs", "hearts"]) await rummy.meld(run(suit));
    await rummy.playOut();
    await expect(button(rummy.lastChance, "Play out anyway")).toBeVisible();
    await expect(button(rummy.lastChance, "Lay kinds")).toHaveCount(0);

    await button(rummy.lastChance, "Look again").tap();
    await rummy.meld(run("spades"));
    await expect(rummy.result).toContainText(/1 round(?!s)/);
  });

  test("with no meld left, Play out ends the game in one tap", async ({ rummy }) => {
    await rummy.meld(kind(1, ["diamonds", "clubs", "hearts"]));
    await rummy.meld(kind(2, ["diamonds", "clubs", "hearts"]));
    await rummy.meld(kind(3, ["diamonds", "clubs", "hearts", "spades"]));
    await rummy.playOut();
    await expect(rummy.result).toContainText("3 rounds");
  });
});
