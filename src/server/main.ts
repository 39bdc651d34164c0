#!/usr/bin/env node
import { once } from "node:events";
import { existsSync } from "node:fs";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { type AddressInfo, isIPv6 } from "node:net";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { HELP, LOOPBACK, type Options, parseOptions } from "./options.ts";

const SITE = fileURLToPath(new URL("../../dist", import.meta.url));

/** Starts serving the built app, and gives its address. */
async function serve({ port, host }: Options): Promise<string> {
  if (!existsSync(join(SITE, "index.html"))) throw new Error("no app to serve: run npm run build");
  // `dev` reads the disk on each request and has browsers revalidate, so a rebuild shows at once.
  const files = sirv(SITE, { dev: true, etag: true });
  const server = createServer((request, response) => {
    // sirv throws on a backwards range, and no file here is large enough to want one.
    delete request.headers.range;
    files(request, response);
  });
  await once(server.listen(port, host), "listening");
  return `http://${nameOf(host)}:${(server.address() as AddressInfo).port}/`;
}

function nameOf(host: string): string {
  // Saved games belong to an origin, so this must be the name that the manual gives.
  if (host === LOOPBACK) return "localhost";
  return isIPv6(host) ? `[${host}]` : host;
}

function explain(error: NodeJS.ErrnoException & Partial<AddressInfo>): string {
  if (error.code === "EADDRINUSE") {
    return `port ${error.port} is in use on ${error.address}; choose another with --port`;
  }
  // Some of parseArgs's messages go on for several lines.
  return error.message.replace(/\n.*/s, "");
}

try {
  const options = parseOptions(process.argv.slice(2));
  if (options.help) console.log(HELP);
  else if (options.version)
    console.log(createRequire(import.meta.url)("../../package.json").version);
  else console.log(`Sets & Runs is at ${await serve(options)}`);
} catch (error) {
  console.error(`sets-and-runs: ${explain(error as Error)}`);
  process.exitCode = 1;
}
