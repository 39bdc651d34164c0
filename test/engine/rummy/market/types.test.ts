import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { expect, test } from "vitest";

const pathOf = (path) => fileURLToPath(new URL(path, import.meta.url));

test("programs for the plain game, and for either game, type-check", { timeout: 120_000 }, () => {
  const tsc = pathOf("../../../../node_modules/typescript/bin/tsc");
  const { status, stdout } = spawnSync(process.execPath, [tsc, "-p", pathOf("types")], {
    encoding: "utf8",
  });
  expect({ status, stdout }).toEqual({ status: 0, stdout: "" });
});
