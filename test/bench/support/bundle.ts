import { fileURLToPath } from "node:url";
import { build } from "vite";

/**
 * A module, by its path from test/engine, bundled as in the app: the test runner's own imports make the solvers
 * several times slower.
 */
export async function importBundled(path) {
  const lib = {
    entry: fileURLToPath(new URL(`../../engine/${path}`, import.meta.url)),
    formats: ["es"],
  };
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    build: { lib, write: false, rolldownOptions: { output: { codeSplitting: false } } },
  });
  return import(`data:text/javascript;base64,${Buffer.from(output[0].code).toString("base64")}`);
}
