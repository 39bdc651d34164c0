import { readFileSync } from "node:fs";
import { BadBackup, readBackup } from "../../../src/play/backup/file.ts";
import { exportAll, importAll } from "../../../src/play/backup/transfer.ts";
import { Browser, settle } from "../support/browser.ts";

export const SLOTS = ["set/classic", "set/twelve", "rummy"];
export const SAMPLES = new URL("../../fixtures/stored/", import.meta.url);
export const sampleText = (name = "v1.json") => readFileSync(new URL(name, SAMPLES), "utf8");

/** A browser that holds these records, with one tab that has every slot open. Needs fake timers. */
export async function openDevice(records = {}, fault = undefined) {
  const browser = new Browser();
  browser.records = new Map(Object.entries(structuredClone(records)));
  const library = browser.open(fault);
  const [classic, twelve, rummy] = SLOTS.map((name) => library.slot(name));
  await settle();
  return { browser, library, store: library.store, classic, twelve, rummy };
}

export const recordsOf = ({ browser }) => structuredClone(Object.fromEntries(browser.records));
export const read = (text) => readBackup(new Blob([text]));

export async function contentsOf(text) {
  const contents = await read(text);
  if (contents instanceof BadBackup) throw new Error(`${contents.cause}: ${contents.detail}`);
  return contents;
}

export async function exportText({ library }) {
  return (await exportAll(library)).file.text();
}

export async function importText({ library }, text, choice = "keep") {
  await importAll(library, await contentsOf(text), choice);
  await settle();
}
