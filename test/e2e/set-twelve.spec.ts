import { expect, test } from "./support/fixtures.ts";

test("Twelve ends in a Result that scores the sets", async ({ set }) => {
  await set.resume("twelve", "S8", -5);
  const earlier = Number.parseInt(await set.reading("set").textContent(), 10);
  const sets = earlier + (await set.finish());
  await expect(set.result.getByText(`${sets} sets`, { exact: true })).toBeVisible();
  await expect(set.result).toContainText(/\d swaps?/);
  await expect(set.result).not.toContainText("misses");
  await expect(set.result).toContainText("Your first game here");
});

test("a table with no set says so, and Swap replaces the selected cards", async ({ set }) => {
  await set.open("twelve", "S8");
  const before = await set.names();
  await expect(set.status).toHaveText(/^There is no set here.* swap/);
  await expect(set.button("Swap")).toBeDisabled();
  await expect(set.button("Hint")).toBeDisabled();

  await set.swap([before[0], before[5]]);

  const after = await set.names();
  expect(after).toHaveLength(12);
  expect(before.filter((name, slot) => name !== after[slot])).toEqual([before[0], before[5]]);
  await expect(set.reading("in deck")).toHaveText("67 in deck");
  await expect(set.reading("set")).toHaveText("0 sets");

  await set.swap([before[1], before[2]]);
  await expect(set.button("Hint")).toBeEnabled();
});

test("a wrong triple says why and stays, until a further card starts afresh", async ({ set }) => {
  await set.open("twelve", "S2");
  await set.tap(["1 green open oval", "2 green striped diamonds", "3 red solid squiggles"]);
  await expect(set.status).toContainText("Colour: two green, one red");
  await expect(set.selected).toHaveCount(3);
  await expect(set.button("Swap")).toBeEnabled();

  await set.tap(["1 red striped oval"]);
  await expect(set.selected).toHaveCount(1);
  expect(await set.selection()).toEqual(["1 red striped oval"]);
});
