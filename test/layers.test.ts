// A fault in a Biome plugin makes it match nothing, so the lint alone would never show one.
import { spawnSync } from "node:child_process";
import * as fs from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, onTestFinished, test } from "vitest";

const ROOT = fileURLToPath(new URL("..", import.meta.url));

const ALLOWED = {
  "ui/set/down.ts": 'import "../table/a.ts";',
  "ui/set/far-down.ts": 'import("../../engine/index.ts");',
  "ui/set/own-folder.ts": 'import "./a.ts";',
};
const FORBIDDEN = {
  "play/game/up-a-layer.ts": 'import "../../platform/a.ts";',
  "ui/kit/up-a-folder.ts": 'export { a } from "../table/a.ts";',
  "engine/basics/to-its-parent.ts": 'import "../index.ts";',
  "ui/set/sideways.ts": 'import "../rummy/a.ts";',
  "ui/table/lazy.ts": 'import("../shell/a.ts");',
  "ui/table/type.ts": 'export type { A } from "../set/a.ts";',
  "ui/table/inline-type.ts": 'export type A = typeof import("../set/a.ts");',
  "ui/table/style.ts": 'import "../set/a.css";',
  "ui/table/to-main.ts": 'import "../../main.tsx";',
  "ui/unlisted/from.ts": 'import "../kit/a.ts";',
  "ui/shell/to-unlisted.ts": 'import "../unlisted/a.ts";',
};

test("the linter refuses just the imports that do not point down the layers", () => {
  const copy = fs.mkdtempSync(join(tmpdir(), "layers-"));
  onTestFinished(() => fs.rmSync(copy, { recursive: true }));
  for (const file of ["biome.json", "src/layers.grit"])
    fs.cpSync(join(ROOT, file), join(copy, file));
  for (const [file, code] of Object.entries({ ...ALLOWED, ...FORBIDDEN })) {
    fs.mkdirSync(dirname(join(copy, "src", file)), { recursive: true });
    fs.writeFileSync(join(copy, "src", file), code);
  }

  const biome = join(ROOT, "node_modules/.bin/biome");
  const args = ["lint", "--vcs-enabled=false", "--reporter=github", "src"];
  const { stdout } = spawnSync(biome, args, { cwd: copy, encoding: "utf8" });
  const refused = [...stdout.matchAll(/title=plugin,file=[^,]*src\/([^,]+)/g)].map(
    ([, file]) => file,
  );
  expect(refused.sort()).toEqual(Object.keys(FORBIDDEN).sort());
});
