import { storedGame } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";

const isDown = (name) => name.endsWith("face down");

/** The whole page, but for the deal's code, and the clock. */
async function markupOf(page, seed) {
  const markup = (await page.locator("main").innerHTML()).replaceAll(seed, "");
  return markup.replace(/\d:\d\d/g, "").split("<");
}

test("two deals of Memory are the same page, paused too", async ({ page, set }) => {
  const pages = [];
  for (const seed of ["S2", "S3"]) {
    await set.open("memory", seed);
    await expect.poll(async () => (await storedGame(page, "set/memory"))?.seed).toBe(seed);
    await page.reload();
    await expect(set.card("card 12, face down")).toBeVisible();
    const playing = await markupOf(page, seed);
    await set.button("Pause").tap();
    await expect(set.cards).toHaveCount(0);
    pages.push([playing, await markupOf(page, seed)]);
  }
  expect(pages[0]).toEqual(pages[1]);
});

test("Memory shows a card only while it is up", async ({ set }) => {
  const upNames = async () => (await set.names()).filter((name) => !isDown(name));
  const turn = async (slot) => set.touch((await set.look())[slot].box);
  await set.open("memory", "S2");
  await turn(1);
  await turn(1);
  await turn(2);
  await turn(3);
  await expect(set.status).toContainText("Not a set");
  expect(await upNames()).toHaveLength(3);
  await turn(0);
  await expect.poll(upNames).toHaveLength(1);
  await expect(set.page.locator(".set-face:not(.set-back)")).toHaveCount(1);
  await expect(set.status).toHaveText("Turn up three cards that make a set.");
});
