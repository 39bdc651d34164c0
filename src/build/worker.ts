import { fileURLToPath } from "node:url";
import type { Plugin, Rolldown } from "vite";

const THREAD = fileURLToPath(new URL("../platform/worker/thread.ts", import.meta.url));

/**
 * Builds the worker's thread as a chunk of the app. Vite would build it apart, with a second copy
 * of the engine, the storage and their libraries.
 */
export const workerInApp: Plugin = {
  name: "worker-in-app",
  apply: "build",
  enforce: "pre",
  transform: {
    filter: { id: /platform\/worker\/client\.ts$/ },
    handler(code) {
      const file = this.emitFile({ type: "chunk", id: THREAD });
      const url = 'new URL("./thread.ts", import.meta.url)';
      return { code: code.replace(url, `import.meta.ROLLUP_FILE_URL_${file}`), map: null };
    },
  },
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
    const needed = new Set<Rolldown.OutputChunk>(chunks.filter(({ name }) => name === "thread"));
    for (const { name, moduleIds, imports } of needed) {
      if (moduleIds.some((id) => id.includes("/src/ui/")))
        this.error(`The worker needs the chunk "${name}", which draws. See src/build/chunks.ts`);
      for (const chunk of chunks) if (imports.includes(chunk.fileName)) needed.add(chunk);
    }
  },
};
