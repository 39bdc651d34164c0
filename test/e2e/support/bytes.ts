import { readdir, readFile } from "node:fs/promises";
import { join, relative, sep } from "node:path";
import { gzipSync } from "node:zlib";
import { DIST } from "./site.ts";

async function gzipped(files) {
  const contents = await Promise.all([...new Set(files)].map((file) => readFile(join(DIST, file))));
  return contents.reduce((sum, content) => sum + gzipSync(content).length, 0);
}

/** Every file of the build, parted by whether the service worker keeps it. It keeps itself too. */
export async function builtFiles() {
  const worker = await readFile(join(DIST, "sw.js"), "utf8");
  const entries = await readdir(DIST, { recursive: true, withFileTypes: true });
  const files = entries
    .filter((entry) => entry.isFile())
    .map((entry) => relative(DIST, join(entry.parentPath, entry.name)).replaceAll(sep, "/"));
  const isKept = (file) => file === "sw.js" || worker.includes(`"${file}"`);
  return { kept: files.filter(isKept), left: files.filter((file) => !isKept(file)) };
}

/** The page, its icon and its script, which `start.spec.ts` shows to be enough for Set's cards. */
export async function bytesBeforeCards() {
  const page = await readFile(join(DIST, "index.html"), "utf8");
  const named = Array.from(page.matchAll(/"\.\/([^"]+\.(?:js|css|svg))"/g), ([, file]) => file);
  return gzipped(["index.html", ...named]);
}

export async function precachedBytes() {
  return gzipped((await builtFiles()).kept);
}
