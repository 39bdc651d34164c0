// All that the benchmark runs, to be bundled as one module.
export * from "../../../../src/engine/index.ts";
export { WEIGHTS } from "../../../../src/engine/rummy/market/outlook.ts";
export * from "../../../../src/engine/rummy/market/simple.ts";
export * from "../../../../src/engine/rummy/market/takes.ts";
export * from "../solve/support.ts";
export * from "./exhaustive.ts";
export * from "./ideas.ts";
export * from "./support.ts";
export * from "./tuning.ts";
