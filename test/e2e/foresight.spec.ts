import { PUZZLES } from "../../src/play/learn/chapters.ts";
import { fingersOn, middle } from "./support/fingers.ts";
import { test as base, expect } from "./support/fixtures.ts";
import { ForesightPlayer, solutionOf } from "./support/foresight-player.ts";
import { marketPar } from "./support/rummy-player.ts";
import { answer, hiddenByScrolling } from "./support/screen.ts";

const test = base.extend({ board: ({ page }, use) => use(new ForesightPlayer(page)) });
test.use({ serviceWorkers: "block" });

const firstOf = (name) => PUZZLES.find(({ chapter }) => chapter.name === name).seed;
/** Six rounds, and 47 cards. */
const FULLEST = "C245";
/** Its cards come round again before par. */
const ROUND_AGAIN = "LJPUGG";

test("a plan that misses says why, and is kept for the next try", async ({ page, board }) => {
  const seed = firstOf("runs");
  const [crosses, runs] = ["leave", "run"].map((mark) =>
    solutionOf(seed).filter(({ type }) => type === mark),
  );
  await board.open(seed);
  await expect(board.header).toContainText("Runs · puzzle 1");
  await board.press(board.button("Play it"));
  await expect(board.status).toContainText("Cross out 2 more in round 1.");

  // The right cards are left, but the run is the player's to find.
  await board.mark(crosses);
  await board.press(board.button("Play it"));
  await expect(board.status).toContainText("That missed par");
  await expect(board.selected).toHaveCount(2);
  await board.press(board.button("Play it"));
  await expect(board.header).toContainText("try 2");

  const fingers = await fingersOn(page);
  for (const { cards } of runs) {
    await fingers.down(middle(await board.cardAt(cards[0]).boundingBox()));
    await fingers.slide(middle(await board.cardAt(cards.at(-1)).boundingBox()));
    await fingers.up();
  }
  await expect(board.header).toContainText("None alone");
  await board.press(board.button("Play it"));
  await expect(board.result).toContainText("2 tries");
});

test("a plan outlasts a reload with its Undo, and shows in a second window", async ({
  page,
  context,
  board,
}) => {
  await board.open(firstOf("ahead"));
  const cards = (await board.names()).filter((name) => name.endsWith("round 2"));
  await board.tap(cards.slice(0, 3));
  await expect(board.status).toContainText("Round 2 has its two crosses");

  const other = new ForesightPlayer(await context.newPage());
  await other.visit("#/rummy/foresight");
  await expect.poll(() => other.selection()).toEqual(cards.slice(0, 2));
  await other.page.close();

  await page.reload();
  await expect.poll(() => board.selection()).toEqual(cards.slice(0, 2));
  await board.press(board.button("Undo"));
  await expect.poll(() => board.selection()).toEqual(cards.slice(0, 1));
});

test("the rule speaks of runs only from their chapter on", async ({ page, board }) => {
  const rule = page.getByRole("region", { name: "Rule" });
  await board.open(firstOf("ahead"));
  await board.press(board.button("Rule"));
  await expect(rule).toContainText("cross them out");
  await expect(rule).not.toContainText("run");
  await board.open(firstOf("runs"));
  await page.reload();
  await board.press(board.button("Rule"));
  await expect(rule).toContainText("Drag along a run");
});

test("a die lights its cards, and a 1 takes the card that is tapped", async ({ board }) => {
  await board.open(firstOf("one"));
  const names = await board.names();
  const offer = names.filter((name) => name.endsWith("round 1"));
  await board.press(board.die(1));
  await expect(board.group.locator('[data-presence="dim"]')).toHaveCount(7);
  await board.press(board.die(2));
  await board.tap(offer.slice(0, 1));
  await expect(board.card(offer[0])).toHaveAccessibleDescription("Discard");
  await expect(board.status).toContainText("Cross out 2 more");
  await board.tap([names.find((name) => !offer.includes(name))]);
  await expect(board.status).toContainText("No 1 is free");
});

test("a puzzle is solved with keys and hints alone, and counts as assisted", async ({
  page,
  board,
}) => {
  await board.open(firstOf("together"));
  const pointed = board.group.locator("[data-pointed]");
  while (!(await board.status.textContent()).includes("you can go out")) {
    await page.keyboard.press("h");
    await expect(board.status).toHaveText("Par can still be made from here.");
    await page.keyboard.press("h");
    await expect(pointed.first()).toBeVisible();
    const names = await pointed.evaluateAll((cards) => cards.map((card) => card.ariaLabel));
    const isRun = (await board.status.textContent()).startsWith("Mark the run");
    if (isRun) await page.keyboard.press("m");
    for (const name of isRun ? [names[0], names.at(-1)] : names)
      await board.card(name).press("Space");
  }
  await page.keyboard.press("g");
  await expect(board.result).toContainText("With hints");
});

test("a try that missed and was given up is reviewed, with the cards to come", async ({
  page,
  board,
}) => {
  await board.open(firstOf("ahead"));
  const names = await board.names();
  for (const round of [1, 2])
    await board.tap(names.filter((name) => name.endsWith(`round ${round}`)).slice(0, 2));
  await board.press(board.button("Play it"));
  await expect(board.status).toContainText("That missed par");
  await board.chooseFromMenu("Give up");
  await answer(page, "Give up this game?", "Give up");
  await board.button("Review").tap();
  await expect(board.status).toContainText("Given up, par 2");
  await expect(board.group.locator('[data-round="2"]')).toHaveCount(4);
});

test("47 cards are all in view, on the smallest phone, a turned one and a tablet", async ({
  page,
  board,
}) => {
  await board.open(FULLEST);
  await expect(board.cards).toHaveCount(47);
  for (const [width, height] of [
    [320, 568],
    [360, 640],
    [375, 667],
    [844, 390],
    [820, 1180],
  ]) {
    await page.setViewportSize({ width, height });
    await expect.poll(() => hiddenByScrolling(board.group), `${width}×${height}`).toBe(0);
  }
});

test("a deal whose cards come round again is played round by round", async ({ page, rummy }) => {
  await rummy.visit(`#/rummy/foresight?deal=${ROUND_AGAIN}`);
  await expect(page.locator("header")).toContainText("Out in 7");
  for (let round = 0; round < 7; round++) {
    await rummy.roll();
    await rummy.tap((await rummy.offer()).slice(0, 2));
    await page.keyboard.press("t");
  }
  await expect(rummy.status).toContainText("That missed par");
  await expect(rummy.button("Roll")).toBeDisabled();
  await rummy.press(rummy.button("Try again"));
  await expect(rummy.reading("round")).toHaveText("0 round");
  await expect(page.locator("header")).toContainText("try 2");

  await rummy.follow(marketPar(ROUND_AGAIN));
  await expect(rummy.result).toContainText("2 tries");
});
