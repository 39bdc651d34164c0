import { expect, test } from "./support/fixtures.ts";
import { tile, visitOnce } from "./support/screen.ts";

for (const basePath of ["/", "/games/cards/"]) {
  test.describe(`served at ${basePath}`, () => {
    test.use({ basePath });

    test("after one visit, every screen works with the server stopped", async ({
      page,
      site,
      set,
      rummy,
    }) => {
      await visitOnce(page);
      await site.stop();

      // Each screen starts from a blank page, so that nothing is left over in memory.
      const quit = () => page.goto("about:blank");
      await quit();
      await page.goto("./");
      await expect(tile(page, "Set")).toBeVisible();

      await quit();
      await page.goto("#/help");
      await expect(page.getByRole("heading", { name: "How to play" })).toBeVisible();

      for (const mode of ["classic", "twelve"]) {
        await quit();
        await set.open(mode, "S2");
        await set.takeSet();
        await expect(set.reading("set")).toHaveText("1 set");
      }

      await quit();
      await rummy.open(3, "S3");
      await rummy.finish();

      await quit();
      await page.goto("#/nowhere");
      await expect(page.getByRole("alert")).toContainText("There is no page");
    });
  });
}

test("the first visit goes on offline, with no reload", async ({ page, site, rummy }) => {
  await visitOnce(page);
  await site.stop();
  await rummy.open(3, "S3");
  expect(await rummy.finish()).toBe(1);
});
