import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "./support/fixtures.ts";
import { DIST } from "./support/site.ts";

test("the page tells Rocket Loader to leave every script alone, and Dark Reader its colours", async () => {
  const page = await readFile(join(DIST, "index.html"), "utf8");
  const tags = page.match(/<script[^>]*>/g);
  expect(tags).toHaveLength(3);
  // Rocket Loader heeds the attribute only before `src`.
  for (const tag of tags) expect(tag).toMatch(/^<script data-cfasync="false"/);
  expect(page).toMatch(/<head>.*<meta name="darkreader-lock".*<\/head>/s);
});

test("About names the release and the build", async ({ page }) => {
  const { version } = JSON.parse(await readFile(new URL("../../package.json", import.meta.url)));
  await page.goto("#/about");
  await expect(page.getByText(`Version ${version}+`)).toHaveText(/\+[\da-f]{7}$/);
});
