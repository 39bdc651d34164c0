// Answers each set of options with a seed, in the order of asking.
import { parentPort } from "node:worker_threads";
import { drawSeed } from "../../play/games/analyses.ts";
import type { Options } from "../../play/games/list.ts";

parentPort?.on("message", (options: Options) => parentPort?.postMessage(drawSeed(options)));
