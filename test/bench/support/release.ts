import { execFileSync } from "node:child_process";
import { existsSync, mkdtempSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const REPOSITORY = fileURLToPath(new URL("../../..", import.meta.url));

/** The folder of an earlier commit's app. It is built once, with that commit's own packages. */
export function builtAt(commit) {
  const built = join(tmpdir(), `sets-and-runs-${commit}`);
  if (existsSync(built)) return built;
  console.log(`Building ${commit} into ${built}`);
  const cwd = mkdtempSync(`${built}-`);
  // The test runner's NODE_ENV would make it a development build.
  const env = { ...process.env, NODE_ENV: "production" };
  const run = (command, ...args) => execFileSync(command, args, { cwd, env });
  try {
    run("git", "-C", REPOSITORY, "archive", "--output", join(cwd, "source.tar"), commit);
    run("tar", "-xf", "source.tar");
    run("npm", "ci", "--ignore-scripts", "--include=dev");
    run("npm", "run", "build");
    renameSync(join(cwd, "dist"), built);
  } finally {
    rmSync(cwd, { recursive: true, force: true });
  }
  return built;
}
