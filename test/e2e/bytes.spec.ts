import { bytesBeforeCards, precachedBytes } from "./support/bytes.ts";
import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";

for (const address of ["#/set/classic", "#/rummy"]) {
  test(`${address} shows its cards after at most 35 kB, gzipped`, async ({ page }) => {
    expect(await bytesBeforeCards(page, address)).toBeLessThanOrEqual(35_000);
  });
}

test("everything kept for offline play is at most 250 kB, gzipped", async () => {
  expect(await precachedBytes()).toBeLessThanOrEqual(250_000);
});

test("the cards take taps, and the moves are stored, while the rest is still on its way", async ({
  page,
  set,
}) => {
  let release = null;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  await page.route(/(later|readers)-.*\.js$/, (route) => released.then(() => route.continue()));
  await set.open("classic", "S37");
  await set.takeSet();
  const table = await set.names();

  await savedWith(page, "set/classic", 1);
  release();
  await page.reload();
  await expect.poll(() => set.names()).toEqual(table);
});
