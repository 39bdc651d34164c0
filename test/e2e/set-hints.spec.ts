import { expect } from "@playwright/test";
import { pointedOut, test } from "./support/mode-player.ts";

for (const { mode, called, clue } of [
  { mode: "classic", called: "set", clue: /(In one set,|One set is all) / },
  { mode: "chain", called: "set", clue: /(In one set,|One set is all) / },
  { mode: "ultra", called: "ultra set", clue: /Look for two pairs that both need / },
]) {
  test(`hints in ${mode} lead in steps to the pick that was begun`, async ({ set }) => {
    const hint = set.button("Hint");
    await set.resume(mode, "S2", 1);
    const picks = await set.picks();
    // Three cards of an ultra set may be part of another, which would be as good a hint.
    const holding = (cards) => picks.filter((pick) => cards.every((card) => pick.includes(card)));
    const pick = picks.findLast((each) => holding(each.slice(1)).length === 1);
    const [missing, ...begun] = pick;
    await set.tap(begun);

    await hint.tap();
    await expect(set.status).toHaveText(new RegExp(` ${picks.length} ${called}s? to find here`));
    await hint.tap();
    await expect(set.status).toHaveText(clue);
    expect(await pointedOut(set)).toEqual([]);

    for (let shown = 1; shown <= pick.length; shown++) {
      await hint.tap();
      await expect(set.status).toContainText(`Card ${shown} of ${pick.length}: `);
      expect(await pointedOut(set)).toHaveLength(shown);
      expect(await pointedOut(set)).toContain(missing);
    }
    expect(await pointedOut(set)).toEqual(pick.toSorted());
    await expect(hint).toBeDisabled();

    await set.tap([missing]);
    await set.expectFound(pick);
    expect(await pointedOut(set)).toEqual([]);
    await expect(hint).toBeEnabled();
  });
}

test("a hinted game is marked as assisted, and sets no record", async ({ set }) => {
  await set.resume("puzzle", "S2", -1);
  await set.button("Hint").tap();
  await set.takeAllSets();
  await expect(set.result).toContainText("With hints");
  await expect(set.result).toContainText("Hints earn no medal or record");
  await expect(set.result).not.toContainText(/best|first game/i);
});

test("in Ghost, the cards that the second hint is about outlast a miss", async ({ page, set }) => {
  await set.open("ghost", "S2");
  await set.press(set.button("Hint"));
  await set.press(set.button("Hint"));
  const missing = page.locator(".hinted-cards").getByRole("img");
  const names = await missing.getAttribute("aria-label");
  await set.pickWrongly();
  await expect(set.status).toContainText("Not a ghost set");
  await expect(set.status).toContainText(`Find a pair that needs each of these. ${names}`);
  await expect(missing).toHaveAccessibleName(names);
  await expect(page.locator(".hinted-cards")).toHaveText("Find a pair that needs each of these.");
});
