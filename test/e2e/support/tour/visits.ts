import { expect } from "@playwright/test";
import { SAMPLE } from "../past.ts";
import { button, dialog } from "../screen.ts";
import { storeRecords } from "../storage.ts";

export const SAMPLE_DAY = "2026-03-10T18:00:00";

export async function visit(page, address, title) {
  await page.goto(address);
  await expect(page.getByRole("heading", { level: 1, name: title })).toBeVisible();
}

export async function visitWith(page, records, address, title) {
  await storeRecords(page, records);
  await visit(page, address, title);
}

/** Here the sample's best scores are worked out. */
export async function visitModes(page) {
  await visitWith(page, SAMPLE, "#/modes/set", "Set modes");
  await expect(page.getByRole("button", { name: /Sprint.*0:15/ })).toBeVisible();
}

/** The medal and the next step come last, from the worker. */
export const verdictIsIn = (page) => expect(page.locator(".targets > p")).not.toBeEmpty();

export const close = (page, name) => button(dialog(page, name), "Close").tap();
