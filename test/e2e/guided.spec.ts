import { savedWith, storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { RACES } from "./support/past.ts";
import { button, link, tile } from "./support/screen.ts";

test.use({ newcomer: true });

const ringed = (page) => page.locator("[aria-description='pointed out']");

test("Play guides three finds, through a slip and a reload, and then goes on as that game", async ({
  page,
  set,
}) => {
  await page.goto("#/");
  await tile(page, "Set").getByText("Play", { exact: true }).tap();
  await expect(set.status).toContainText("each feature is all the same or all different");
  await expect(link(page, "For children")).toHaveAttribute("href", "#/steps");
  const boxes = async () => (await set.look()).map(({ box }) => box);
  const places = await boxes();

  await set.finishPair({ rightly: false });
  await expect(set.status).toContainText(/Not a set\. \w+: two .*two and one/);
  await set.finishPair();
  await expect(set.status).toContainText("And which finishes this one?");
  await savedWith(page, "set/classic", 2);
  await page.reload();
  await expect(set.status).toContainText("And which finishes this one?");
  await set.finishPair();

  await expect(set.selected).toHaveCount(0);
  await set.button("Show me one").tap();
  await expect(ringed(page)).toHaveCount(3);
  await set.takeSet();
  await expect(set.status).toContainText("No clock and no record");
  expect(await boxes()).toEqual(places);

  await set.button("Keep playing").tap();
  await expect(set.reading("set")).toHaveText("3 sets");
  await expect(set.timer).toHaveCount(0);
  await expect(set.status).not.toContainText("No clock");
});

test("Skip keeps the cards, and the help stays away", async ({ page, set }) => {
  await page.goto("#/set");
  await expect(set.selected).toHaveCount(2);
  const table = await set.names();
  await set.button("Skip").tap();
  await expect(set.status).toContainText("No clock and no record");
  await expect.poll(async () => (await storedGame(page, "set/classic"))?.guide?.isOver).toBe(true);
  await page.reload();
  await expect(set.button("Hint")).toBeVisible();
  await expect(set.selected).toHaveCount(0);
  expect(await set.names()).toEqual(table);
});

test("a race shows the score to beat, and waits for a newcomer's lesson", async ({ page, set }) => {
  await page.goto(RACES.classic.address);
  await expect(page.getByText("To beat 1:40.00")).toBeVisible();
  await set.button("Learn to play first").tap();
  await set.finishPair();
  await set.finishPair();
  await set.takeSet();
  await set.button("On to the race").tap();
  await expect(page.getByText("To beat 1:40.00")).toBeVisible();
  await expect(set.timer).toHaveText("0:00");
  await expect(set.button("Learn to play first")).toHaveCount(0);
});

test("after three misses, Hint's place offers a whole set", async ({ page, set }) => {
  await set.open("classic", "S2");
  const place = await set.button("Hint").boundingBox();
  for (let misses = 0; misses < 3; misses++) {
    await expect(set.button("Hint")).toBeVisible();
    await set.pickWrongly();
  }
  expect(await set.button("Show me one").boundingBox()).toEqual(place);
  await set.button("Show me one").tap();
  await expect(ringed(page)).toHaveCount(3);
  await set.takeSet();
  await expect(set.button("Hint")).toBeEnabled();
});

test("a mode's rule is on its table until it is put away, and then one tap off", async ({
  page,
  set,
}) => {
  const rule = page.getByRole("region", { name: "Rule" });
  await set.open("ultra", "S2");
  await expect(rule).toContainText("two pairs");
  await button(rule, "Close").tap();
  await set.open("nine", "S2");
  await expect(rule).toContainText("Ultra with 9 cards");
  await set.open("ultra", "S3");
  await expect(set.button("Rule")).toHaveAttribute("aria-expanded", "false");
  await set.button("Rule").tap();
  await expect(rule).toContainText("two pairs");
});
