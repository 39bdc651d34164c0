import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildId } from "../../src/build/build-id.ts";

const SOURCES = {
  "index.html": "page",
  "package.json": "package",
  "package-lock.json": "lockfile",
  "vite.config.ts": "config",
  "public/icons/icon.svg": "icon",
  "src/ui/deep/screen.css": "style",
};

function idOf(files) {
  const root = mkdtempSync(join(tmpdir(), "sets-and-runs-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), text);
  }
  return buildId(root);
}

test("a change to any source gives another id", () => {
  const changes = [...Object.keys(SOURCES), "src/new.ts"].map((name) => ({ [name]: "changed" }));
  const ids = [{}, ...changes].map((change) => idOf({ ...SOURCES, ...change }));
  expect(new Set(ids).size).toBe(ids.length);
});

test("the same sources give the same id in any folder, whatever else lies there", () => {
  const others = { ".git/HEAD": "main", "src/.DS_Store": "", "docs/playing.md": "", "dist/a": "" };
  expect(idOf({ ...others, ...SOURCES })).toBe(idOf(SOURCES));
});
