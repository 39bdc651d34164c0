import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { isOwnSeed } from "../../src/play/game/seeds.ts";
import { rummyOptions } from "../../src/play/rummy/options.ts";
import { Log } from "../../src/server/rooms/log.ts";
import { Seeds } from "../../src/server/rooms/seeds.ts";
import { tempFolder } from "./support.ts";

// test/package runs the real worker.
const FAILS_ON_THIRD = `import { parentPort } from "node:worker_threads";
  let count = 0;
  parentPort.on("message", () => {
    if (++count === 3) throw new Error("No deal");
    parentPort.postMessage("SEED" + count);
  });`;

test("only a search goes to the worker, which is replaced if it fails", async () => {
  const script = join(tempFolder(), "worker.mjs");
  writeFileSync(script, FAILS_ON_THIRD);
  const said = [];
  const seeds = new Seeds(new Log("", (text) => said.push(text)), pathToFileURL(script));
  const race = (variant) => seeds.draw({ way: "race", options: rummyOptions(variant) });

  expect(await seeds.draw({ way: "table", mode: "classic" })).toSatisfy(isOwnSeed);
  expect(await race("market")).toSatisfy(isOwnSeed);
  expect(await Promise.all([race("foresight"), race("foresight")])).toEqual(["SEED1", "SEED2"]);
  await expect(race("foresight")).rejects.toThrow("No deal");
  expect(await race("foresight")).toBe("SEED1");
  expect(said).toEqual([expect.stringContaining("the search for a deal failed")]);
});
