import { readFileSync } from "node:fs";
import { satisfies } from "semver";
import { expect, test } from "vitest";

const read = (name) => JSON.parse(readFileSync(new URL(`../../${name}`, import.meta.url), "utf8"));
const { engines, version } = read("package.json");
const lockfile = read("package-lock.json");
const { "": own, ...dependencies } = lockfile.packages;

test("`engines` admits exactly the versions of Node that every dependency does", () => {
  const stated = Object.values(dependencies)
    .filter((each) => !each.optional)
    .flatMap((each) => each.engines?.node ?? []);
  const ranges = [...new Set(stated)];
  const disputed = [];
  for (let major = 16; major <= 30; major++)
    for (let minor = 0; minor <= 30; minor++) {
      const node = `${major}.${minor}.0`;
      const isSupported = ranges.every((range) => satisfies(node, range));
      if (satisfies(node, engines.node) !== isSupported) disputed.push(node);
    }
  expect(disputed).toEqual([]);
});

test("the lockfile has the package's version and engines", () => {
  expect(lockfile.version).toBe(version);
  expect(own).toMatchObject({ version, engines });
});
