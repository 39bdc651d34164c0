import { createHash } from "node:crypto";
import type { Rolldown } from "vite";

/**
 * What every script and style sheet of a build has in its name. The page and the entry name some
 * sixty files, and a hash for each would not compress.
 */
export function stampOf(...inputs: string[]): string {
  return createHash("sha256").update(inputs.join()).digest("base64url").slice(0, 8);
}

export function fileNames(stamp: string): Rolldown.OutputOptions {
  return {
    entryFileNames: `assets/[name]-${stamp}.js`,
    chunkFileNames: `assets/[name]-${stamp}.js`,
    assetFileNames: ({ names }) =>
      `assets/[name]-${names.some((name) => name.endsWith(".css")) ? stamp : "[hash]"}[extname]`,
  };
}
