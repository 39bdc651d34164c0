import { readFile } from "node:fs/promises";
import { isLocal } from "../../src/play/storage/formats.ts";
import { FORMAT_VERSION } from "../../src/play/storage/migrations.ts";
import { acceptImport, chooseBackup, exportFrom } from "./support/backups.ts";
import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { savedSet } from "./support/saves.ts";
import { button, dialog } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { storedRecords } from "./support/storage.ts";

const sample = await readFile(new URL("../fixtures/stored/v1.json", import.meta.url));
/** Its records, as today's release writes them. */
const SAMPLE_RECORDS = Object.fromEntries(
  Object.entries(JSON.parse(sample).records).map(([key, record]) => [
    key,
    { ...record, version: FORMAT_VERSION },
  ]),
);

/** The records that are the player's, without those that only describe the device. */
async function ownRecords(page) {
  return Object.fromEntries(
    Object.entries(await storedRecords(page)).filter(([key]) => !isLocal(key)),
  );
}

test("a backup moves games and results to another browser", async ({
  page,
  set,
  elsewhere: other,
}) => {
  await chooseBackup(page, sample);
  await acceptImport(page);
  await set.open("classic");
  await set.tap(await set.selection());
  await set.takeSet();
  const table = await set.names();
  await page.goto("#/settings");
  const file = await exportFrom(page);

  const preview = await chooseBackup(other, file);
  await expect(preview.getByRole("paragraph")).toHaveText(["7 results", "3 games in progress"]);
  await expect(preview.getByRole("listitem")).toContainText([
    "7 results will be added.",
    "Its settings will replace those here.",
  ]);
  expect(await ownRecords(other)).toEqual({});
  await acceptImport(other);
  // Findings, medals and statistics are worked out afresh, in the background.
  const { records } = JSON.parse(file);
  await expect.poll(() => storedRecords(other)).toMatchObject(records);
  expect(Object.keys(await ownRecords(other)).sort()).toEqual(Object.keys(records).sort());

  const again = await chooseBackup(other, file);
  await expect(again).toContainText("You already have everything in it.");
  await button(again, "Done").tap();
  const player = new SetPlayer(other);
  await player.open("classic");
  expect(await player.names()).toEqual(table);
});

test("a game that went two ways is kept both ways, and the player says which to go on with", async ({
  page,
  set,
}) => {
  const records = savedSet("classic", "S2", 3);
  const file = Buffer.from(
    JSON.stringify({ app: "sets-and-runs", version: 1, exportedAt: 1.7e12, records }),
  );
  await set.resume("classic", "S2", 1);
  await set.pickWrongly();
  await savedWith(page, "set/classic", 2);

  const preview = await chooseBackup(page, file);
  await expect(preview).toContainText("1 game went another way here: both ways will be kept.");
  await expect(preview).toContainText("in progress here too: Set, Classic.");
  await acceptImport(page, "The backup’s");
  await set.open("classic");
  await expect(set.reading("set")).toHaveText("3 sets");
  expect((await storedRecords(page))["slot:set/classic"].games).toHaveLength(2);
});

test("an export says only what is known to have become of the file", async ({ page }) => {
  await page.goto("#/settings");
  await exportFrom(page);
  await expect(page.getByText(/^The browser was asked to download sets-and-runs-/)).toBeVisible();

  // A share sheet that is closed the first time, and takes the file the second.
  await page.evaluate(() => {
    window.offered = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (offered.push(files[0]) === 1) throw new DOMException("Closed", "AbortError");
    };
  });
  await button(page, "Export backup").tap();
  await expect(page.getByText("the file has not been saved")).toBeVisible();
  await button(page, "Save the file again").tap();
  await expect(page.getByText("The file has been exported")).toBeVisible();
  await expect(button(page, "Save the file again")).toHaveCount(0);
  expect(JSON.parse(await page.evaluate(() => offered[1].text())).app).toBe("sets-and-runs");
});

test("a bad file is named and changes nothing, and one saved on Windows imports", async ({
  page,
}) => {
  for (const [content, cause] of [
    ["Dear diary", "not a Sets & Runs backup"],
    [sample.subarray(0, 4000), "cut off"],
    ["", "empty"],
    [JSON.stringify({ ...JSON.parse(sample), version: 99 }), "newer release"],
  ]) {
    await chooseBackup(page, Buffer.from(content));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  expect(await ownRecords(page)).toEqual({});

  const indented = JSON.stringify(JSON.parse(sample), null, 2).replaceAll("\n", "\r\n");
  await chooseBackup(page, Buffer.from(`\uFEFF${indented}`));
  await acceptImport(page);
  expect(await storedRecords(page)).toMatchObject(SAMPLE_RECORDS);
});

test("erasing asks first, and offers a backup", async ({ page }) => {
  await chooseBackup(page, sample);
  await acceptImport(page);
  const question = dialog(page, "Erase all data?");
  await button(page, "Erase all data").tap();
  await button(question, "Cancel").tap();

  await button(page, "Erase all data").tap();
  const file = await exportFrom(page, question);
  expect(JSON.parse(file).records).toMatchObject(SAMPLE_RECORDS);
  await button(question, "Erase everything").tap();
  await expect(page.getByText("All data has been erased.")).toBeVisible();
  await page.reload();
  await expect(button(page, "Erase all data")).toBeVisible();
  expect(await ownRecords(page)).toEqual({});
});
