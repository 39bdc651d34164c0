// It installs what is committed. npm fetches the build's tools to do so, which is why `npm test`
// leaves this to `npm run test:git`.
import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import { onTestFinished, test } from "vitest";
import { expectToServeARoom } from "./room.ts";

const run = promisify(execFile);
const ROOT = new URL("../..", import.meta.url);

test("an install from a git URL builds itself, and serves a room", async () => {
  const cwd = mkdtempSync(join(tmpdir(), "sets-and-runs-"));
  onTestFinished(() => rmSync(cwd, { recursive: true, force: true }));
  writeFileSync(join(cwd, "package.json"), "{}");
  const { stdout: commit } = await run("git", ["rev-parse", "HEAD"], { cwd: ROOT });
  const flags = ["--ignore-scripts=false", "--prefer-offline", "--no-audit", "--no-fund"];
  // Under Vitest's own value, Vite would not build for production.
  const env = { ...process.env, NODE_ENV: undefined };
  await run("npm", ["install", ...flags, `git+${ROOT}#${commit.trim()}`], { cwd, env });
  await expectToServeARoom(join(cwd, "node_modules/.bin/sets-and-runs"));
}, 600_000);
