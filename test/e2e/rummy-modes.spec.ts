import { holdTheMoment, whenReady } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { marketPar, RummyPlayer } from "./support/rummy-player.ts";

test.use({ serviceWorkers: "block" });

test("a take is previewed, survives a reload, and can be undone", async ({ page, rummy }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await rummy.visit("#/rummy/market?deal=PLAY3");
  await rummy.roll();
  await expect(rummy.button("Roll")).toBeDisabled();
  // A gap is nobody's card, so a tap on it is not answered.
  await rummy.touch(await rummy.group.locator('[data-state="gap"]').first().boundingBox());
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  await expect(rummy.status).toContainText("Tap 2 of the blue cards");
  await rummy.tap(["1 of hearts"]);
  await expect(rummy.status).toContainText("Choose among the blue ones");
  await rummy.button("Take").tap();
  await expect(rummy.status).toContainText("First tap 2 of the blue cards");

  const table = await rummy.group.boundingBox();
  const left = ["3 of hearts, on offer", "7 of hearts, on offer"];
  await rummy.tap(left);
  await expect(page.locator("header")).toContainText("5 → 4");
  expect(await rummy.group.boundingBox()).toEqual(table);

  await page.reload();
  await expect.poll(() => rummy.selection()).toEqual(left);
  await rummy.button("Take").tap();
  await expect(rummy.cards).toHaveCount(10);
  await rummy.button("Undo").tap();
  await expect.poll(() => rummy.offer()).toHaveLength(5);
  await expect(rummy.button("Undo")).toBeDisabled();
});

test("a game of Market has its par, its review and a race", async ({ page, rummy, elsewhere }) => {
  await rummy.visit("#/rummy/market?deal=PLAY3");
  await rummy.follow(marketPar("PLAY3"));
  for (const text of [/gold/i, "3 rounds", "par 3"]) await expect(rummy.result).toContainText(text);
  await rummy.button("Share").tap();
  const shared = await page.getByRole("textbox", { name: "What is shared" }).inputValue();
  await page.keyboard.press("Escape");

  await rummy.button("Review").tap();
  await expect(rummy.status).toContainText("3 rounds, par 3. The coach found no mistake");
  await rummy.button("Par line").tap();
  for (const text of ["Rolled 3, and 5 cards turned up.", "Took the"]) {
    await rummy.button("Next").tap();
    await expect(rummy.status).toContainText(text);
  }

  const friend = new RummyPlayer(elsewhere);
  await elsewhere.goto(shared.match(/http\S+/)[0]);
  await friend.button("Start").tap();
  await friend.roll();
  await expect(friend.card("11 of hearts, on offer")).toBeVisible();
});

test("a double tap on Hint takes one step", async ({ page, rummy }) => {
  await rummy.resume(5, "S5", 1);
  const hint = rummy.button("Hint");
  await whenReady(hint);
  const box = await hint.boundingBox();
  const letPass = await holdTheMoment(page);
  await rummy.touch(box);
  await expect(rummy.status).toHaveText("You can go out this round.");
  await rummy.touch(box);
  await letPass();
  await whenReady(hint);
  await expect(rummy.status).toHaveText("You can go out this round.");
  await rummy.press(hint);
  await expect(rummy.status).toContainText("Lay the run");
});

test.describe("in Arabic", () => {
  test.use({ locale: "ar" });

  test("a selected card is repeated as it is drawn, with its rank before its suit", async ({
    page,
  }) => {
    await page.goto("#/rummy?ranks=5&deal=S5");
    await page.locator("button.cell").first().tap();
    const face = page.getByRole("status").locator(".rummy-chip");
    const [card, suit] = [await face.boundingBox(), await face.locator("svg").boundingBox()];
    expect(suit.x + suit.width / 2).toBeGreaterThan(card.x + card.width / 2);
  });
});
