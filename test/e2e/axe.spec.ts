import AxeBuilder from "@axe-core/playwright";
import { expect, test } from "./support/fixtures.ts";
import { arriveAt, TOUR } from "./support/tour.ts";

const TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

// Contrast can't be judged in the middle of a fade.
test.use({ reducedMotion: "reduce" });

async function violations(page) {
  // The app has no frames, so axe can do without the second tab that it otherwise opens.
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().withTags(TAGS).analyze();
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ target, failureSummary }) => `${id} at ${target}: ${failureSummary}`),
  );
}

for (const stop of TOUR) {
  test(`axe finds nothing in ${stop.name}, light or dark`, async ({ page, set, rummy }) => {
    await arriveAt(stop, { page, set, rummy });
    for (const colorScheme of ["light", "dark"]) {
      await page.emulateMedia({ colorScheme });
      await expect(page.locator("html")).toHaveAttribute("data-theme", colorScheme);
      expect.soft(await violations(page), colorScheme).toEqual([]);
    }
  });
}
