import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

/** The builder would load its 1.3 MB twice for every run, so only its script is taken. */
const AXE = new AxeBuilder({}).script();

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
/** The themes differ only in their colours. */
const RULES = { dark: ["color-contrast", "link-in-text-block"], light: TAGS };

/** What axe finds on the screen in either theme, in sentences. It ends in the light one. */
export async function axeFaults(page) {
  if (await page.evaluate(() => !window.axe)) await page.evaluate(AXE);
  const faults = [];
  for (const [colorScheme, runOnly] of Object.entries(RULES)) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
    for (const fault of await page.evaluate(violations, runOnly))
      faults.push(`${colorScheme}: ${fault}`);
  }
  return faults;
}

/** Runs in the page. */
async function violations(runOnly) {
  // Over a gradient axe gives no verdict on contrast, so it is shown the colour underneath.
  const flat = new CSSStyleSheet();
  flat.replaceSync("main, .finale, .poster, .button { background-image: none !important }");
  // A button half under the tab bar scrolls free of it, but axe would measure only the half.
  flat.insertRule(".tabbed > nav { position: static !important }");
  document.adoptedStyleSheets.push(flat);
  const { violations } = await axe.run({ runOnly, resultTypes: ["violations"] });
  document.adoptedStyleSheets.pop();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}
