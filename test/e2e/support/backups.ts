import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { answer, button, dialog } from "./screen.ts";

/** Exports from Settings, or from the dialog that is given, and gives the downloaded file. */
export async function exportFrom(page, scope = page) {
  const downloading = page.waitForEvent("download");
  await button(scope, "Export backup").tap();
  const download = await downloading;
  expect(download.suggestedFilename()).toMatch(/^sets-and-runs-\d{4}-\d\d-\d\d\.json$/);
  return readFile(await download.path());
}

/** Picks a file in Settings, and gives the dialog that a sound one opens. */
export async function chooseBackup(page, buffer) {
  await page.goto("#/settings");
  const choosing = page.waitForEvent("filechooser");
  await button(page, "Import backup").tap();
  await (await choosing).setFiles({ name: "backup.json", mimeType: "application/json", buffer });
  return dialog(page, "Import backup");
}

/** `continueWith` answers which game takes the table, where the dialog asks. */
export async function acceptImport(page, continueWith) {
  if (continueWith) await page.getByRole("radio", { name: continueWith }).check();
  await answer(page, "Import backup", "Import");
  await expect(page.getByText("The backup has been imported.")).toBeVisible();
}

export async function eraseAll(page) {
  await button(page, "Erase all data").tap();
  await answer(page, "Erase all data?", "Erase everything");
  await expect(page.getByText("All data has been erased.")).toBeVisible();
}
