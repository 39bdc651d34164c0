import { savedWith } from "./support/faults.ts";
import { fingersOn, holdTheMoment, middle } from "./support/fingers.ts";
import { expect, test } from "./support/fixtures.ts";
import { button } from "./support/screen.ts";
import { firstSet } from "./support/set-player.ts";
import { leaveApp } from "./support/storage.ts";
import { freezeTime } from "./support/time.ts";
import { TogetherPlayer } from "./support/together-player.ts";

async function sitDown(page, mode, players) {
  const table = new TogetherPlayer(page);
  await freezeTime(page);
  await table.open(mode, players);
  return table;
}

const spotOf = async (locator) => middle(await locator.boundingBox());

test("names, waits and the mode are remembered, and a game begun can be continued", async ({
  page,
}) => {
  const table = new TogetherPlayer(page);
  await freezeTime(page);
  await page.goto("./");
  await page.getByRole("link", { name: "Friends" }).tap();
  await page.getByRole("link", { name: /^Together/ }).tap();
  await page.getByRole("radio", { name: "3" }).check();
  await page.getByRole("radio", { name: "Junior" }).check();
  await page.getByLabel("Name of player 1").fill(" <b>مريم ");
  await page.getByLabel("Wait for player 3").selectOption("Wait 10 s");
  await table.button("Play").tap();
  await expect(table.seat(2)).toHaveAttribute("aria-description", "Waits for 10 s");
  await table.score(0);

  await table.button("Back").tap();
  await expect(table.button("Continue")).toBeVisible();
  await page.reload();
  await expect(page.getByRole("radio", { name: "In progress Junior" })).toBeChecked();
  await page.getByLabel("Name of player 2").fill("Bo");
  await table.button("Continue").tap();
  await expect(table.seat(0)).toHaveAccessibleName("<b>مريم, 1 point");

  await table.button("Back").tap();
  await page.getByRole("radio", { name: "Sprint" }).check();
  await table.button("Back").tap();
  await page.getByRole("heading", { name: "Friends" }).waitFor();
  await table.button("Back").tap();
  await page.getByRole("link", { name: "Friends In progress" }).tap();
  await page.getByRole("link", { name: "Together In progress" }).tap();
  await expect(page.getByRole("radio", { name: "In progress Junior" })).toBeChecked();
  await table.button("New game").tap();
  await table.button("Start new game").tap();
  await expect(table.seat(1)).toHaveAccessibleName("Bo, 0 points");
  await expect(table.seats).toHaveCount(3);
});

test("a whole game ends in the standing, and Rematch seats the players as they now are", async ({
  page,
}) => {
  const table = await sitDown(page, "sprint", 3);
  await page.clock.runFor(1000);
  await table.score(1);
  await page.goto("#/modes/together");
  await page.getByLabel("Name of player 1").fill("Bo");
  await page.getByLabel("Wait for player 3").selectOption("Wait 10 s");
  await table.button("Continue").tap();
  await expect(table.seat(0)).toHaveAccessibleName("Player 1, 0 points");
  for (const [i, seat] of [2, 1, 2, 0, 1, 2, 0, 1, 2].entries()) {
    await page.clock.runFor(1100 + 100 * i);
    await table.score(seat);
  }
  await page.clock.resume();
  await expect(table.result.getByRole("heading")).toHaveText(/Player 2.*Player 3.* share the win/);
  await expect(table.result.getByRole("listitem")).toHaveText([
    "1st Player 2 Quickest: 1.0 s 4 points 1 win so far",
    "1st Player 3 Quickest: 1.1 s 4 points 1 win so far",
    "3rd Player 1 Quickest: 1.4 s 2 points 0 wins so far",
  ]);

  await button(table.result, "Rematch").tap();
  await expect(table.result).toHaveCount(0);
  await expect(table.seats).toHaveCount(3);
  await expect(table.seat(1)).toHaveAccessibleName("Player 2, 0 points");
  await expect(table.seat(0)).toHaveAccessibleName("Bo, 0 points");
  await expect(table.seat(2)).toHaveAttribute("aria-description", /^Waits/);
});

test("of two fingers in one frame the first claims, and resting hands stop nothing", async ({
  page,
}) => {
  const table = await sitDown(page, "classic", 4);
  const fingers = await fingersOn(page);
  const set = firstSet(await table.names());
  const hand = await spotOf(table.card(set[0]));
  await fingers.down(hand);
  await expect(table.selected).toHaveCount(0);

  const held = [hand, await spotOf(table.seat(3)), await spotOf(table.seat(0))];
  await fingers.down(...held);
  await table.expectClaim(3);
  await expect(table.seat(0)).toHaveAttribute("aria-description", "The table is taken");

  for (const name of set) {
    const { x, y } = await spotOf(table.card(name));
    held.push({ x, y: y + 25 });
    await fingers.down(...held);
  }
  await expect(table.seat(3)).toHaveAccessibleName("Player 4, 1 point");
  await expect(table.status).toContainText(/Player 4.* has 1 point/);
});

test.describe("with the guard against second taps", () => {
  test("the scorer can claim again during the deal", async ({ page }) => {
    const table = await sitDown(page, "classic", 2);
    const { x, y, width } = await table.seat(0).boundingBox();
    const seat = { x: x + width / 2, y: y + 10 };
    const set = firstSet(await table.names());
    await table.claim(0);
    await table.tap(set.slice(0, 2));
    // Nothing that starts from here on ends, neither a card's flight nor a control's numbness.
    await holdTheMoment(page);
    // The guard watches the last finger to land, so that one is on the seat as its points change.
    const fingers = await fingersOn(page);
    await fingers.down(seat);
    await table.card(set[2]).dispatchEvent("click");
    await fingers.up();
    await expect(table.seat(0)).toHaveAccessibleName("Player 1, 1 point");
    await page.clock.runFor(50);
    await expect(page.locator(".leaving")).toHaveCount(3);

    await fingers.down(seat);
    await table.expectClaim(0);
  });
});

test("a claim stands still in a pause, then runs out and locks its player out", async ({
  page,
}) => {
  const table = await sitDown(page, "classic", 2);
  await table.score(1);
  await table.claim(1);
  await page.clock.runFor(2000);
  await table.button("Pause").tap();
  await expect(table.cards).toHaveCount(0);
  await page.clock.runFor(10_000);
  await table.button("Resume").tap();
  await table.expectClaim(1, 3);

  await page.clock.runFor(3000);
  await expect(table.status).toHaveText(/Out of time.*Player 2.* has 0 points/);
  await table.claim(1);
  await expect(table.seat(1)).toHaveAttribute("aria-description", "Locked out for 3 s");
  await page.clock.runFor(3000);
  await expect(table.seat(1)).toContainText("Set!");

  await table.button("Pause").tap();
  await table.claim(0);
  await table.button("Resume").tap();
  await table.claim(1);
  await table.expectClaim(1);
});

test("each seat has a key, and a wrong pick is explained", async ({ page }) => {
  const table = await sitDown(page, "classic", 2);
  await page.keyboard.press("6");
  await expect(table.seat(1)).toHaveAttribute("aria-keyshortcuts", "0");
  await page.keyboard.press("0");
  await page.keyboard.press("4");
  await table.expectClaim(1);
  for (const key of "qaz") await page.keyboard.press(key);
  await expect(table.status).toHaveText(/: two .*, one .*Player 2.* has 0 points/);
});

test("a claim that closing interrupted lapses at no cost", async ({ page }) => {
  const table = await sitDown(page, "classic", 2);
  await table.score(1);
  await table.claim(1);
  await table.tap((await table.names()).slice(0, 1));
  await savedWith(page, "together/classic", 3);

  await leaveApp(page);
  await page.goto("./");
  await table.button("Resume").tap();
  await expect(table.selected).toHaveCount(0);
  await page.clock.runFor(10_000);
  await expect(table.seat(1)).toHaveAccessibleName("Player 2, 1 point");
  await table.claim(0);
  await table.expectClaim(0);
});
