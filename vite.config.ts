import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { VitePWA } from "vite-plugin-pwa";
import { defineConfig } from "vitest/config";
import { catalogues } from "./src/build/catalogues.ts";
import { boldWeightsOnly } from "./src/build/font.ts";
import { licences } from "./src/build/licences.ts";

const POLICY = "default-src 'self'; object-src 'none'; base-uri 'none'; form-action 'none'";

/** What the service worker needs to tell a file of this release from anything else a host sends. */
async function fingerprint(dir: string, { url, size }: { url: string; size: number }) {
  const content = await readFile(join(dir, url));
  const integrity = `sha256-${createHash("sha256").update(content).digest("base64")}`;
  const entry = url === "index.html" ? /assets\/[\w-]+\.js/.exec(`${content}`)?.[0] : undefined;
  return { url, size, revision: null, integrity, entry };
}

const { gather: gatherLicences, write: writeLicences } = licences();

export default defineConfig({
  // Relative, so that one build works at a site's root and under any sub-path.
  base: "./",
  // The oldest browsers, which index.html names and src/platform/supported.ts checks for.
  build: {
    target: ["safari16.4", "ios16.4", "chrome110", "firefox121"],
    modulePreload: { polyfill: false },
    rolldownOptions: {
      output: {
        // In eighty small files, the later screens gzip to 30 kB more. Settings has large libraries.
        codeSplitting: {
          groups: [
            { name: "index", tags: ["$initial"] },
            { name: "screens", test: /src[\\/]ui[\\/](?!settings)/ },
          ],
        },
      },
    },
  },
  worker: { plugins: () => [gatherLicences] },
  plugins: [
    gatherLicences,
    writeLicences,
    catalogues(),
    boldWeightsOnly,
    {
      name: "content-security-policy",
      // The development server injects styles, which the policy forbids.
      apply: "build",
      transformIndexHtml: () => [
        { tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } },
      ],
    },
    VitePWA({
      strategies: "injectManifest",
      srcDir: "src/platform",
      filename: "sw.ts",
      injectRegister: false,
      manifest: false,
      injectManifest: {
        rollupFormat: "iife",
        globPatterns: ["**/*"],
        // A browser fetches these for its install prompt, and keeps its own copy of the icon.
        globIgnores: ["screenshots/*", "icons/*.png"],
      },
      integration: {
        beforeBuildServiceWorker({ injectManifest, outDir }) {
          injectManifest.manifestTransforms = [
            async (files) => ({
              manifest: await Promise.all(files.map((file) => fingerprint(outDir, file))),
            }),
          ];
        },
      },
    }),
  ],
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, isolate: false, maxWorkers: 2 },
});
