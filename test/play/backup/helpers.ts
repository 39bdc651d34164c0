import { readFileSync } from "node:fs";
import { Backups } from "../../../src/play/backup/backups.ts";
import { readBackup } from "../../../src/play/backup/file.ts";
import { Repository } from "../../../src/play/storage/repository.ts";
import { Browser, settle } from "../support/browser.ts";

export const SLOTS = ["set/classic", "set/twelve", "rummy"];
export const SAMPLES = new URL("../../fixtures/stored/", import.meta.url);
export const sampleText = (name = "v1.json") => readFileSync(new URL(name, SAMPLES), "utf8");

/** A browser that holds these records, with a window on each slot. Needs fake timers. */
export async function openDevice(records = {}, fault = undefined) {
  const browser = new Browser();
  browser.records = new Map(Object.entries(structuredClone(records)));
  const windows = [];
  for (const name of SLOTS) windows.push(await browser.openSlot(name, fault));
  const [classic, twelve, rummy] = windows.map(({ slot }) => slot);
  const [{ library }] = windows;
  // The worker has a repository of its own, on the same storage.
  const repository = new Repository(library.store);
  const backups = new Backups(repository);
  return { browser, library, repository, backups, store: library.store, classic, twelve, rummy };
}

/** All but the marks of which window writes what, and of which results are new. */
export const recordsOf = ({ browser }) =>
  structuredClone(
    Object.fromEntries(
      [...browser.records].filter(([key]) => !/^(writer:|look:|backlog$)/.test(key)),
    ),
  );
export const read = (text) => readBackup(new Blob([text]));

export async function contentsOf(text) {
  const contents = await read(text);
  if (contents.fault) throw new Error(contents.fault);
  return contents;
}

export async function exportFile({ library, backups }) {
  await library.sync();
  return backups.export(library.unsaved());
}

export async function exportText(device) {
  return (await exportFile(device)).file.text();
}

export async function previewOf({ library, backups }, text) {
  await library.sync();
  const preview = await backups.open(new Blob([text]));
  if (preview.fault) throw new Error(preview.fault);
  return preview;
}

/** Imports, and gives the changes that the preview promised. */
export async function importText(device, text, choice = "keep") {
  const { changes } = await previewOf(device, text);
  if (await device.backups.import(choice)) throw new Error("The preview did not hold");
  await device.library.refresh();
  await settle();
  return changes;
}
