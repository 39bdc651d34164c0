import { expect, test } from "./support/fixtures.ts";
import { answer, button } from "./support/screen.ts";
import { firstSet, isSet } from "./support/set-player.ts";
import { storedRecords } from "./support/storage.ts";
import { setVisibility } from "./support/time.ts";

async function startDrill(set, name, cards) {
  await set.page.clock.install();
  await set.page.goto("#/train");
  await button(set.page, `Start ${name}`).tap();
  await expect(set.cards).toHaveCount(cards);
  await expect(set.timer).not.toHaveText("1:00");
}

test("a round explains an error, ends after a minute and is remembered", async ({ page, set }) => {
  await startDrill(set, "Complete the pair", 6);
  const pair = await page
    .getByRole("group", { name: "The pair" })
    .getByRole("button")
    .evaluateAll((cards) => cards.map((card) => card.ariaLabel));
  const choices = await set.names();
  await set.tap([choices.find((name) => !isSet([...pair, name]))]);
  await expect(set.status).toContainText(/^Not a set\. \w+: two /);
  expect(await set.names()).toEqual(choices);
  await set.tap(choices.filter((name) => isSet([...pair, name])));
  await expect(set.status).toContainText("Set!");

  await page.clock.fastForward(60_000);
  await expect(set.result).toContainText("1 correct");
  await expect(set.result).toContainText("1 error");
  await button(set.result, "Play again").tap();
  await expect(set.reading("correct")).toHaveText("0 correct");
  await expect(set.timer).not.toHaveText("1:00");
  await page.clock.fastForward(60_000);
  await button(set.result, "Done").tap();
  const progress = page.getByRole("img", { name: "Correct answers, oldest first: 1 and 0." });
  await expect(progress).toBeVisible();
  await page.reload();
  await expect(progress).toBeVisible();
});

test("a round waits while the app is away, and one that is stopped is not kept", async ({
  page,
  set,
}) => {
  await startDrill(set, "Find the only set", 9);
  await setVisibility(page, "hidden");
  await page.clock.runFor(500);
  await page.clock.fastForward("10:00");
  await setVisibility(page, "visible");
  await set.tap(firstSet(await set.names()));
  await expect(set.reading("correct")).toHaveText("1 correct");

  await set.button("Back").tap();
  await answer(page, "Leave this round?", "Leave");
  await expect(page.getByText("How many in a minute?")).toHaveCount(2);
  expect(Object.keys(await storedRecords(page)).filter((key) => key.startsWith("drill:"))).toEqual(
    [],
  );
});
