import { readFile } from "node:fs/promises";
import { makeBackup } from "../../src/play/backup/file.ts";
import { isLocal } from "../../src/play/storage/local.ts";
import { FORMAT_VERSION } from "../../src/play/storage/migrations.ts";
import { acceptImport, chooseBackup, exportFrom } from "./support/backups.ts";
import { savedWith } from "./support/faults.ts";
import { expect, test } from "./support/fixtures.ts";
import { savedSet } from "./support/saves.ts";
import { button, dialog } from "./support/screen.ts";
import { SetPlayer } from "./support/set-player.ts";
import { storedRecords, storeRecords } from "./support/storage.ts";

// These compare all that is stored, so storage starts empty.
test.use({ newcomer: true });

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

test("an installed iPhone says only what its share sheet has told", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperties(navigator, {
      userAgent: { value: "iPhone" },
      standalone: { value: true },
    });
    // The sheet never answers the first time, is closed the second, and takes the file the third.
    window.offered = [];
    navigator.canShare = () => true;
    navigator.share = async ({ files }) => {
      if (offered.push(files[0]) === 1) await new Promise(() => {});
      if (offered.length === 2) throw new DOMException("Closed", "AbortError");
    };
  });
  await page.goto("#/settings");
  await button(page, "Export backup").tap();
  await expect(page.getByText("has not said whether the file was saved")).toBeVisible();
  await button(page, "Export backup").tap();
  await expect(page.getByText("the file has not been saved")).toBeVisible();
  await button(page, "Save the file again").tap();
  await expect(page.getByText("The file has been exported")).toBeVisible();
  await expect(button(page, "Save the file again")).toHaveCount(0);
  expect(JSON.parse(await page.evaluate(() => offered[2].text())).app).toBe("sets-and-runs");
});

test("each of three games under way in a mode can be reached", async ({ page, set }) => {
  const games = ["S1", "S2", "S3"].map((seed, i) => ({
    ...savedSet("classic", seed, i + 1)["game:setclassic"],
    id: `g${i}`,
  }));
  await storeRecords(page, {
    ...Object.fromEntries(games.map((game) => [`game:${game.id}`, game])),
    "slot:set/classic": { version: 1, games: games.map(({ id }) => id) },
  });
  const earlier = (seed) => page.getByRole("button", { name: RegExp(`earlier game.*${seed}$`) });
  await set.open("classic");
  await set.button("Menu").tap();
  await earlier("S3").tap();
  await expect(set.reading("set")).toHaveText("3 sets");

  await set.button("Menu").tap();
  await button(page, "Give up").tap();
  await button(page, "Give up").tap();
  await expect(earlier("S1")).toBeVisible();
  await earlier("S2").tap();
  await expect(set.reading("set")).toHaveText("2 sets");
});

test("a bad file is named, a changed one is asked about, and one saved on Windows imports", async ({
  page,
}) => {
  for (const [content, cause] of [
    ["Dear diary", "not a Sets & Runs backup"],
    [sample.subarray(0, 4000), "cut off"],
    ["", "empty"],
    [await makeBackup(new Map(), 99).text(), "comes from a newer release"],
  ]) {
    await chooseBackup(page, Buffer.from(content));
    await expect(page.getByRole("alert")).toContainText(cause);
  }
  const exported = await makeBackup(new Map(Object.entries(SAMPLE_RECORDS))).text();
  const question = await chooseBackup(page, Buffer.from(exported.replace('"dark"', '"light"')));
  await expect(question.getByRole("alert")).toContainText("changed since it was exported");
  await button(question, "Cancel").tap();
  expect(await ownRecords(page)).toEqual({});

  const indented = JSON.stringify(JSON.parse(sample), null, 2).replaceAll("\n", "\r\n");
  await chooseBackup(page, Buffer.from(`\uFEFF${indented}`));
  await acceptImport(page);
  expect(await storedRecords(page)).toMatchObject(SAMPLE_RECORDS);
});

test("erasing asks first, waits for a backup, and leaves its file to be saved again", async ({
  page,
}) => {
  await chooseBackup(page, sample);
  await acceptImport(page);
  const question = dialog(page, "Erase all data?");
  await button(page, "Erase all data").tap();
  await button(question, "Cancel").tap();

  await button(page, "Erase all data").tap();
  // The export stays at work until the worker is let have its call.
  const release = await page.evaluateHandle(() => {
    const { postMessage } = Worker.prototype;
    const { promise, resolve } = Promise.withResolvers();
    Worker.prototype.postMessage = function (...call) {
      void promise.then(() => postMessage.apply(this, call));
    };
    return resolve;
  });
  const exporting = exportFrom(page, question);
  await expect(button(question, "Erase everything")).toBeDisabled();
  await release.evaluate((resolve) => resolve());
  expect(JSON.parse(await exporting).records).toMatchObject(SAMPLE_RECORDS);
  await expect(question).toContainText("The browser was asked to download sets-and-runs-");
  await button(question, "Erase everything").tap();
  await expect(page.getByText("All data has been erased.")).toBeVisible();
  await page.getByRole("link", { name: "About" }).tap();
  await button(page, "Back").tap();
  const downloading = page.waitForEvent("download");
  await button(page, "Save the file again").tap();
  expect(await readFile(await (await downloading).path())).toEqual(await exporting);
  await page.reload();
  await expect(button(page, "Erase all data")).toBeVisible();
  expect(await ownRecords(page)).toEqual({});
});

test("an import that a kill cut short is finished at the next start", async ({ page }) => {
  const [key, { version, ...record }] = Object.entries(SAMPLE_RECORDS).find(([key]) =>
    key.startsWith("result:"),
  );
  await storeRecords(page, {
    import: { version, mark: "a", parts: 2, next: 1, touchedAt: 0, yielding: [] },
    "staged:1": { version, items: [{ kind: "result", record }] },
  });
  await page.goto("#/settings");
  await expect.poll(() => ownRecords(page)).toEqual({ [key]: SAMPLE_RECORDS[key] });
});
