import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (name) => readFileSync(new URL(`../../${name}`, import.meta.url), "utf8");

test.each(["Safari", "Chrome", "Firefox"])("the oldest %s is the same everywhere", (browser) => {
  const versionIn = (name, before) => new RegExp(`${before}(\\d+(\\.\\d+)?)`).exec(read(name))?.[1];
  const target = versionIn("vite.config.ts", `"${browser.toLowerCase()}`);
  expect(target).toBeDefined();
  expect(versionIn("index.html", `${browser} `)).toBe(target);
  expect(versionIn("src/platform/supported.ts", `// ${browser} `)).toBe(target);
  expect(versionIn("docs/hosting.md", `\\| ${browser}[^|]*\\| `)).toBe(target);
});
