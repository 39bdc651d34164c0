import { execFileSync } from "node:child_process";
import { cpSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { test } from "@playwright/test";
import { readCatalogue } from "../../src/build/catalogues.ts";
import { PSEUDO, PSEUDO_DIST, pseudoCatalogue } from "./support/pseudo.ts";

const ROOT = fileURLToPath(new URL("../..", import.meta.url));

test("the app builds with the pseudo-language", () => {
  const LOCALES = join(PSEUDO_DIST, "../locales");
  cpSync(join(ROOT, "src/locales"), LOCALES, { recursive: true });
  writeFileSync(
    join(LOCALES, `${PSEUDO}.json`),
    JSON.stringify(pseudoCatalogue(readCatalogue("en"))),
  );
  execFileSync(
    process.execPath,
    ["node_modules/vite/bin/vite.js", "build", "--outDir", PSEUDO_DIST],
    {
      cwd: ROOT,
      env: { ...process.env, LOCALES },
    },
  );
});
