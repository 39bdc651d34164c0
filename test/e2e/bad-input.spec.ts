import { makeLink } from "../../src/play/links/address.ts";
import { expect, test } from "./support/fixtures.ts";
import { savedRummy, savedSet } from "./support/saves.ts";
import { answer, button, dialog, openCode, problem, tile } from "./support/screen.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";

const RANKS_ALLOWED = "a whole number from 3 to 99";

async function expectProblem(scope, given, allowed) {
  await expect(problem(scope)).toContainText(`“${given}”`);
  await expect(problem(scope)).toContainText(allowed);
}

test("a bad address, link, code or number of ranks says so, and touches no game", async ({
  page,
}) => {
  await storeRecords(page, { ...savedSet("classic", "S2", 1), ...savedRummy(13, "S37", 1) });
  await page.goto("#/");
  await expect(button(tile(page, "Dice Rummy"), "Continue")).toBeVisible();
  const saved = await storedRecords(page);
  expect(Object.keys(saved).filter((key) => key.startsWith("game:"))).toHaveLength(2);

  await page.goto("#/rummy?ranks=100");
  await expectProblem(page, "100", RANKS_ALLOWED);
  await page.goto(
    makeLink({ options: { game: "set", mode: "classic" }, seed: "7KQ2MX" }).slice(0, -1),
  );
  await expect(problem(page)).toContainText("This link has been cut off");
  await button(page, "Choose a game").tap();

  await button(tile(page, "Dice Rummy"), "Modes").tap();
  await openCode(page, "POKER-S2");
  await expectProblem(page, "POKER-S2", "looks like CLASSIC-");
  await expect(problem(page)).toBeInViewport({ ratio: 1 });
  await answer(page, "Enter a code", "Close");

  const form = dialog(page, "Your own");
  await button(page, /^Plain game/).tap();
  await page.getByRole("button", { name: "Your own" }).tap();
  await form.getByRole("textbox").fill("7.5");
  await button(form, "Play").tap();
  await expectProblem(form, "7.5", RANKS_ALLOWED);
  expect(await storedRecords(page)).toEqual(saved);
});
