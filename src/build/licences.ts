import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join, resolve } from "node:path";
import type { Plugin } from "vite";

const require = createRequire(import.meta.url);

/** The folder of the package that a module or an asset came from, unless it is our own. */
function packageOf(source: string): string | undefined {
  const [, bundler] = /^\0(vite|rolldown)\//.exec(source) ?? [];
  if (bundler) return dirname(require.resolve(`${bundler}/package.json`));
  const [folder] = /^(?!\0).*node_modules\/(@[^/]+\/)?[^/]+/.exec(source) ?? [];
  return folder && resolve(folder);
}

function licenceIn(folder: string) {
  const { name, version, license } = require(join(folder, "package.json"));
  const file = readdirSync(folder).find((each) => /^licen[cs]e/i.test(each));
  if (!file) throw new Error(`${name} is bundled, but has no licence file`);
  // Vite's goes on to list what is bundled in Vite itself.
  const [text = ""] = readFileSync(join(folder, file), "utf8").split("# Licenses of bundled");
  return { name, version, license, text: text.trim() };
}

/**
 * Writes `licences.json`, with every package that is in the build. Vite's `build.license` would miss
 * the font, the service worker and the bundler's own helpers.
 */
export function licences(builtLater: string[]): Plugin {
  return {
    name: "licences",
    generateBundle(_, bundle) {
      const sources = Object.values(bundle).flatMap((file) =>
        file.type === "chunk" ? file.moduleIds : file.originalFileNames,
      );
      const folders = new Set([
        ...builtLater.map((name) => dirname(require.resolve(`${name}/package.json`))),
        ...sources.flatMap((source) => packageOf(source) ?? []),
      ]);
      const all = [...folders].map(licenceIn).sort((a, b) => a.name.localeCompare(b.name, "en"));
      const source = JSON.stringify(all, null, 2);
      this.emitFile({ type: "asset", fileName: "licences.json", source });
    },
  };
}
