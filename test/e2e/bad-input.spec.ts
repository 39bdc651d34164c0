import { expect, test } from "./support/fixtures.ts";
import { button, dialog, openCode, tile } from "./support/screen.ts";
import { storedRecords } from "./support/storage.ts";

const BAD_RANKS = ["2", "100", "7.5", "abc"];
const RANKS_ALLOWED = "a whole number from 3 to 99";
const SEEDS_ALLOWED = "1 to 32 letters";

let saved = {};

test.beforeEach(async ({ page, set, rummy }) => {
  await set.open("classic", "S2");
  await set.takeSet();
  await rummy.open(13, "S37");
  await rummy.roll();
  await page.goto("#/");
  await expect(button(tile(page, "Dice Rummy"), "Continue")).toBeVisible();
  saved = await storedRecords(page);
  expect(Object.keys(saved).filter((key) => key.startsWith("game:"))).toHaveLength(2);
});

async function expectProblem(scope, given, allowed) {
  await expect(scope.getByRole("alert")).toContainText(`“${given}”`);
  await expect(scope.getByRole("alert")).toContainText(allowed);
}

test("a bad address says what is allowed, leads on and touches no game", async ({ page }) => {
  for (const [address, given, allowed] of [
    ...BAD_RANKS.map((ranks) => [`#/rummy?ranks=${ranks}`, ranks, RANKS_ALLOWED]),
    ["#/set/poker", "poker", "classic"],
    ["#/nowhere", "#/nowhere", "#/rummy"],
    ["#/set/classic?deal=a_b", "a_b", SEEDS_ALLOWED],
    ["#/set/classic?deal=", "", SEEDS_ALLOWED],
    [`#/rummy?ranks=13&deal=${"A".repeat(33)}`, "A".repeat(33), SEEDS_ALLOWED],
  ]) {
    await test.step(address, async () => {
      await page.goto(address);
      await expectProblem(page, given, allowed);
      await button(page, "Choose a game").tap();
      await expect(tile(page, "Set")).toBeVisible();
    });
  }
  expect(await storedRecords(page)).toEqual(saved);
});

test("bad ranks are refused in the form, and touch no game", async ({ page }) => {
  const form = dialog(page, "Ranks");
  await button(tile(page, "Dice Rummy"), "Ranks").tap();
  for (const ranks of BAD_RANKS) {
    await form.getByRole("textbox").fill(ranks);
    await button(form, "Play").tap();
    await expectProblem(form, ranks, RANKS_ALLOWED);
  }
  expect(await storedRecords(page)).toEqual(saved);
});

test("a bad deal code is refused in the form, and touches no game", async ({ page }) => {
  for (const [code, given, allowed] of [
    ["POKER-S2", "POKER-S2", "as in CLASSIC-"],
    ["R02-S2", "02", RANKS_ALLOWED],
    ["CLASSIC-S!", "S!", SEEDS_ALLOWED],
  ]) {
    await openCode(page, code);
    await expectProblem(page, given, allowed);
  }
  expect(await storedRecords(page)).toEqual(saved);
});
