import { readFile } from "node:fs/promises";
import { expect, test } from "./support/fixtures.ts";
import { button, dialog } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { endedGames, storedRecords } from "./support/storage.ts";

const sample = await readFile(new URL("../fixtures/stored/v1.json", import.meta.url));

async function exportFrom(page, scope = page) {
  const downloading = page.waitForEvent("download");
  await button(scope, "Export backup").tap();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^sets-and-runs-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path());
}

/** Picks a file in Settings, and gives the dialog that a sound one opens. */
async function choose(page, buffer) {
  await page.goto("#/settings");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import backup").tap();
  await (await choosing).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  return dialog(page, "Import backup");
}

async function accept(page, answer) {
  await button(dialog(page, "Import backup"), answer).tap();
  await expect(page.getByText("The backup has been imported.")).toBeVisible();
}

test("a backup moves games and results to another browser", async ({ page, set, profile }) => {
  await choose(page, sample);
  await accept(page, "Import");
  await set.open("classic");
  await set.tap(await set.selection());
  await set.takeSet();
  const table = await set.names();
  await page.goto("#/settings");
  const file = await exportFrom(page);

  const other = await profile.open();
  await expect(await choose(other, file)).toContainText(
    "7 results, 3 games in progress and your settings. 7 results will be added.",
  );
  expect(await storedRecords(other)).toEqual({});
  await accept(other, "Import");
  expect(await storedRecords(other)).toEqual(JSON.parse(file).records);

  const again = await choose(other, file);
  await expect(again).toContainText("You already have everything in it.");
  await button(again, "Done").tap();
  const player = new SetPlayer(other);
  await player.open("classic");
  expect(await player.names()).toEqual(table);
});

for (const [answer, code] of [
  ["Import, but keep mine", "CLASSIC-MINE"],
  ["Import and replace", "CLASSIC-OPEN"],
]) {
  test(`import asks before replacing a game: ${answer}`, async ({ page, set }) => {
    await set.open("classic", "MINE");
    await set.takeSet();
    await expect(await choose(page, sample)).toContainText("in progress here: Set, Classic.");
    await accept(page, answer);
    expect(await endedGames(page)).toHaveLength(7);
    await set.open("classic");
    expect(await set.dealCode()).toBe(code);
  });
}

test("a bad file is named and changes nothing, and one saved on Windows imports", async ({
  page,
}) => {
  for (const [content, cause] of [
    ["Dear diary", "not a Sets & Runs backup"],
    [sample.subarray(0, 4000), "cut off"],
    ["", "empty"],
    [JSON.stringify({ ...JSON.parse(sample), version: 99 }), "newer release"],
  ]) {
    await choose(page, Buffer.from(content));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await storedRecords(page)).toEqual({});

  const indented = JSON.stringify(JSON.parse(sample), null, 2).replaceAll("\n", "\r\n");
  await choose(page, Buffer.from(`\uFEFF${indented}`));
  await accept(page, "Import");
  expect(await storedRecords(page)).toMatchObject(JSON.parse(sample).records);
});

test("erasing asks first, and offers a backup", async ({ page }) => {
  await choose(page, sample);
  await accept(page, "Import");
  const question = dialog(page, "Erase all data?");
  await button(page, "Erase all data").tap();
  await button(question, "Cancel").tap();

  await button(page, "Erase all data").tap();
  const file = await exportFrom(page, question);
  expect(JSON.parse(file).records).toMatchObject(JSON.parse(sample).records);
  await button(question, "Erase everything").tap();
  await expect(page.getByText("All data has been erased.")).toBeVisible();
  await page.reload();
  await expect(button(page, "Erase all data")).toBeVisible();
  expect(await storedRecords(page)).toEqual({});
});
