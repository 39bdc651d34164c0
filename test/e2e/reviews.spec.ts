import { expect } from "@playwright/test";
import { savedWith } from "./support/faults.ts";
import { pointedOut, test } from "./support/mode-player.ts";
import { button, dialog, visitOnce } from "./support/screen.ts";
import { endedGames } from "./support/storage.ts";

/** Presses Next once for each caption. */
async function stepThrough(player, captions) {
  for (const caption of captions) {
    await player.button("Next").tap();
    await expect(player.status).toContainText(caption);
  }
}

/** Workers load a script that is not there, until the returned function is called. */
async function breakWorkers(page) {
  await page.addInitScript(() => {
    window.Worker = class extends Worker {
      constructor(url, options) {
        super(window.workersMended ? url : "missing.js", options);
      }
    };
  });
  return () => page.evaluate(() => void Object.assign(window, { workersMended: true }));
}

test("the review of Set charts the finds, and shows each table as it stood", async ({
  page,
  set,
}) => {
  await set.open("sprint", "S2");
  const finds = [];
  for (let find = 1; find <= 10; find++) {
    if (find === 2) await set.pickWrongly();
    if (find === 3) await set.button("Hint").tap();
    const [taken, ...others] = await set.picks();
    finds.push({ table: await set.names(), taken, others });
    await set.takeSet();
  }
  await button(set.result, "Review").tap();
  await expect(page.getByRole("img", { name: /^Find 1: / })).toHaveAccessibleName(
    /Find 2: Found in [^F]*1 miss\. Find 3: Found in [^F]*1 hint\. .* Find 10: /,
  );
  await expect(page.getByRole("rowheader")).toHaveText([/^1 /, /^2 /, /^3 /, /^4 /]);

  await page.reload();
  const alsoThere = page.getByRole("group", { name: "Also there" }).getByRole("button");
  expect(finds.some(({ others }) => others.length > 0)).toBe(true);
  for (const { table, taken, others } of finds) {
    await set.button("Next").tap();
    await expect.poll(() => set.names()).toEqual(table);
    expect(await set.selection()).toEqual(taken);
    await expect(alsoThere).toHaveCount(others.length);
    if (others.length === 0) continue;
    await alsoThere.last().tap();
    await expect.poll(() => pointedOut(set)).toEqual(others.at(-1).toSorted());
  }
  await expect(set.button("Next")).toBeDisabled();

  await set.button("Summary").tap();
  const slowest = page.getByRole("button", { name: /^Find \d+ · / }).first();
  const [number] = (await slowest.textContent()).match(/\d+/);
  await slowest.tap();
  await expect.poll(() => set.names()).toEqual(finds[number - 1].table);
});

test("on a short screen, the review keeps the table's rows", async ({ page, set }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  const topRow = async () => {
    const cards = await set.look();
    return cards.filter(({ box }) => box.y === cards[0].box.y).map(({ name }) => name);
  };
  await set.resume("puzzle", "S2", -1);
  const played = await topRow();
  await set.takeAllSets();
  await button(set.result, "Review").tap();
  await set.button("Next").tap();
  await expect.poll(topRow).toEqual(played);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });

  test("with the server stopped, Rummy gives a hint, par, a review and the par line", async ({
    page,
    site,
    rummy,
  }) => {
    await visitOnce(page);
    await site.stop();
    await page.goto("about:blank");

    // The rolls are 2, 1, 4 and 6. A run would take the hand out in round 3, and kinds do in 4.
    await rummy.open(5, "S2");
    await rummy.roll(3);
    const hand = await rummy.names();
    await rummy.button("Hint").tap();
    await expect(rummy.status).toHaveText("You can go out this round.");
    expect(await pointedOut(rummy)).toEqual([]);
    await rummy.button("Hint").tap();
    await expect(rummy.status).toContainText("Lay the run ");
    const run = await pointedOut(rummy);
    expect(run.length).toBeGreaterThanOrEqual(3);
    await expect(page.getByText(/\bpar\b/i)).toHaveCount(0);

    expect(await rummy.finish()).toBe(4);
    await expect(rummy.result).toContainText("1 over par4 rounds · par 3");
    await expect(rummy.result).toContainText("With hints");
    await expect(rummy.result).toContainText("Hints earn no medal or record");
    await expect(rummy.result).not.toContainText(/best|first game/i);

    await button(rummy.result, "Review").tap();
    await expect(rummy.status).toContainText("4 rounds, par 3. The coach found 1 mistake");
    await expect(rummy.cards).toHaveCount(7);
    await expect(rummy.button("Previous")).toBeDisabled();
    await stepThrough(rummy, ["Rolled 2", "Rolled a 1", "Mistake You could have gone out here"]);
    expect(await rummy.names()).toEqual(hand);
    expect(await pointedOut(rummy)).toEqual(run);
    await stepThrough(rummy, ["Rolled 6", "Out in 4 rounds"]);
    await expect(rummy.cards).toHaveCount(0);
    await rummy.button("Previous").tap();
    await expect(rummy.status).toContainText("Rolled 6");

    await rummy.button("Par line").tap();
    await expect(rummy.status).toContainText("this deal takes 3 rounds");
    await stepThrough(rummy, ["Rolled 2"]);
    await expect(page.getByText("Round 1 Par line")).toBeVisible();
    await page.getByRole("slider").press("End");
    await expect(rummy.status).toContainText("Out in 3 rounds");
    await expect(rummy.cards).toHaveCount(0);

    await rummy.button("Moments").tap();
    await dialog(page, "Moments")
      .getByRole("button", { name: /Mistake · Round 3/ })
      .tap();
    await expect.poll(() => rummy.names()).toEqual(hand);
  });
});

test("a failed Rummy hint can be asked again, goes with its position, and outlasts Undo", async ({
  page,
  rummy,
}) => {
  const mend = await breakWorkers(page);
  await rummy.resume(5, "S5", 1);
  await rummy.button("Hint").tap();
  await expect(rummy.status).toContainText("Tap Hint to try again");
  await mend();
  await rummy.button("Hint").tap();
  await expect(rummy.status).toHaveText("You can go out this round.");
  await rummy.meld(["1 of diamonds", "1 of hearts"]);
  await expect(rummy.status).toContainText("10 cards left");
  await rummy.button("Undo").tap();
  await expect(rummy.status).toContainText("You drew 5");
  await rummy.finish();
  await expect(rummy.result).toContainText("With hints");
});

test("a Rummy hint before the first roll tells nothing, and costs nothing", async ({ rummy }) => {
  await rummy.open(3, "S3");
  await rummy.button("Hint").tap();
  await expect(rummy.status).toHaveText("There is nothing to decide yet.");
  await rummy.button("Hint").tap();
  await expect(rummy.status).toHaveText("Roll the die: it is the only move.");
  await rummy.finish();
  await expect(rummy.result).toContainText("Gold");
  expect(await endedGames(rummy.page)).toMatchObject([{ assisted: false }]);
});

test("a failing worker leaves the Result, its par and the record", async ({ page, rummy }) => {
  await breakWorkers(page);
  await rummy.open(5, "S5");
  await rummy.roll();
  await rummy.button("Hint").tap();
  await expect(rummy.status).toContainText("The coach is not available");
  await rummy.finish();
  await expect(rummy.result).toContainText("2 rounds · par 1");
  await expect(rummy.result).toContainText("Your first game here");

  await button(rummy.result, "Review").tap();
  await expect(rummy.status).toContainText("you can step through the game");
  await stepThrough(rummy, ["Rolled 5"]);
});

test("Same deal sets no record, even with a better score", async ({ rummy }) => {
  await rummy.open(5, "S9");
  const dealt = await rummy.names();
  await rummy.roll(3);
  expect(await rummy.finish()).toBe(3);
  await rummy.result.getByText("More figures").tap();
  await button(rummy.result, "Same deal").tap();
  await expect.poll(() => rummy.names()).toEqual(dealt);
  expect(await rummy.finish()).toBe(2);
  await expect(rummy.result).toContainText("A deal you have played earns no medal");
  await expect(rummy.result).not.toContainText("New best");
});

test("an unknown or unfinished game has no review, and one given up has", async ({ page, set }) => {
  await set.open("junior", "S2");
  await set.takeSet();
  const { id } = await savedWith(page, "set/junior", 1);
  for (const address of ["#/review/nosuchgame", `#/review/${id}`]) {
    await page.goto("about:blank");
    await page.goto(address);
    await expect(page.getByRole("alert")).toContainText("There is no ended game with that id");
    await expect(button(page, "Choose a game")).toBeVisible();
  }

  await set.visit("#/set/junior");
  await set.chooseFromMenu("Give up");
  await button(dialog(page, "Give up this game?"), "Give up").tap();
  await expect(set.result).toContainText("Given up");
  await expect(set.result).not.toContainText(/best|first game/i);
  await page.goto(`#/review/${id}`);
  await expect(set.status).toContainText("Given up. You took ");
});
