#!/usr/bin/env node
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { setFlagsFromString } from "node:v8";
import { greeting } from "./greeting.ts";
import { HELP, type Options, parseOptions } from "./options.ts";
import { LIMITS } from "./rooms/limits.ts";
import { Log } from "./rooms/log.ts";
import { Seeds } from "./rooms/seeds.ts";
import { serve } from "./serve.ts";

const APP = fileURLToPath(new URL("../../dist", import.meta.url));

async function start(options: Options): Promise<void> {
  if (!existsSync(join(APP, "index.html"))) throw new Error("no app to serve: run npm run build");
  // On a machine with memory to spare, the heap would grow to four times what is in use.
  setFlagsFromString("--heap-growing-percent=50");
  const log = new Log(options.data, complain);
  const seeds = new Seeds(log);
  const serving = await serve({
    ...options,
    app: APP,
    limits: LIMITS,
    log,
    drawSeed: (choice) => seeds.draw(choice),
  });
  // What a room does once a promise has settled is outside the fence round it.
  process.on("unhandledRejection", (error) => log.fault("a room failed", error));
  // A log on a full disk, or in a pipe that has closed, is no reason to stop.
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});
  console.log(greeting(serving, process.stdout.isTTY && process.stdout.hasColors()));
}

function complain(text: string): void {
  console.error(`sets-and-runs: ${text}`);
}

function explain(error: NodeJS.ErrnoException & Partial<AddressInfo>): string {
  if (error.code === "EADDRINUSE") {
    return `port ${error.port} is in use on ${error.address}; choose another with --port`;
  }
  if (error.code === "EADDRNOTAVAIL") {
    return `${error.address} is not an address of this machine; choose another with --host`;
  }
  // Some of parseArgs's messages go on for several lines.
  return error.message.replace(/\n.*/s, "");
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version)
    console.log(createRequire(import.meta.url)("../../package.json").version);
  else await start(options);
} catch (error) {
  complain(explain(error as Error));
  process.exitCode = 1;
}
