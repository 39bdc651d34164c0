// All that the benchmark runs, to be bundled as one module.
export * from "../../../../src/engine/index.ts";
export * from "./baseline.ts";
export * from "./support.ts";
