import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { readCatalogue } from "../../src/build/catalogues.ts";
import { builtFiles, bytesBeforeCards, precachedBytes } from "./support/bytes.ts";
import { pseudoCatalogue } from "./support/pseudo.ts";
import { DIST } from "./support/site.ts";

test("all of the build but the pictures for installing is kept offline, in at most 550 kB gzipped", async () => {
  // So no file can escape the cap by its name, or by a change in how the list is written.
  const { left } = await builtFiles();
  expect(left.filter((file) => !/^screenshots\/|^icons\/.*png$/.test(file))).toEqual([]);
  expect(await precachedBytes()).toBeLessThanOrEqual(550_000);
});

test("the first cards wait for at most 68 kB gzipped", async () => {
  const bytes = await bytesBeforeCards();
  expect(bytes, "the entry is counted").toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(68_000);
});

test("the players' build has no pseudo-language", async () => {
  const words = pseudoCatalogue(readCatalogue("en"))["page.settings"];
  for (const file of (await builtFiles()).kept)
    expect(await readFile(join(DIST, file), "utf8"), file).not.toContain(words);
});
