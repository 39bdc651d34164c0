import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join, sep } from "node:path";

/** All that a build is made from. The lockfile stands for the dependencies. */
const FILES = ["index.html", "package.json", "package-lock.json", "vite.config.ts"];
const FOLDERS = ["public", "src"];

/** Tells one build from another by its sources alone, so that it needs neither git nor a clock. */
export function buildId(root: string): string {
  const within = FOLDERS.flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((name) =>
      `${folder}/${name}`.replaceAll(sep, "/"),
    ),
  );
  const hash = createHash("sha256");
  for (const file of [...FILES, ...within].sort()) {
    // Editors and file managers leave hidden files about.
    if (file.includes("/.") || !statSync(join(root, file)).isFile()) continue;
    hash.update(`${file}\0`).update(readFileSync(join(root, file)));
  }
  return hash.digest("hex").slice(0, 7);
}
