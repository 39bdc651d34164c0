import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";

/** The packages in the service worker, which is built after the list of licences is written. */
export const SERVICE_WORKER_PACKAGES = ["workbox-core", "workbox-precaching", "workbox-strategies"];

/** Builds `sw.js`, with the list of files to keep offline written in. */
export function serviceWorker(): Plugin[] {
  return VitePWA({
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
  });
}

/** What the service worker needs to tell a file of this release from anything else a host sends. */
async function fingerprint(
  dir: string,
  file: { url: string; size: number; revision: string | null },
) {
  const content = await readFile(join(dir, file.url));
  // Many hosts add to a page, so it is known by the scripts that it names, and not by its bytes.
  if (file.url.endsWith(".html"))
    return { ...file, scripts: [...new Set(`${content}`.match(/assets\/[\w.-]+\.js/g))] };
  return { ...file, integrity: `sha256-${createHash("sha256").update(content).digest("base64")}` };
}
