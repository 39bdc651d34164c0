import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";
import { contrastFaults } from "./contrast.ts";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** `contrastFaults` does the work of the rule that is left out. */
const RULES = { runOnly: TAGS, rules: { "color-contrast": { enabled: false } } };

/** What axe and the contrast check find, in sentences. */
export async function accessibilityFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  return [...(await page.evaluate(violations, RULES)), ...(await contrastFaults(page))];
}

export async function setTheme(page, colorScheme) {
  await page.emulateMedia({ colorScheme });
  await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
}

/** Runs in the page. */
async function violations(options) {
  const { violations, incomplete } = await axe.run({ ...options, resultTypes: ["violations"] });
  // Over a gradient axe can't tell whether its colour alone sets a link apart, so it must not have to.
  const unproven = incomplete.filter(({ id }) => id === "link-in-text-block");
  return [...violations, ...unproven].flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
