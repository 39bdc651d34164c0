import { parseArgs } from "node:util";

export const LOOPBACK = "127.0.0.1";
const DEFAULT_PORT = "4173";
const MAX_PORT = 65535;

export const HELP = `Usage: sets-and-runs [--port PORT] [--host HOST]

Serves the Sets & Runs app, and prints its address.

  --port PORT    the port to listen on; 0 picks a free one (default ${DEFAULT_PORT})
  --host HOST    the address to listen on; 0.0.0.0 lets other devices in (default ${LOOPBACK})
  -v, --version  print the version
  -h, --help     print this text`;

export interface Options {
  port: number;
  host: string;
  version: boolean;
  help: boolean;
}

/** Throws on an unknown flag or a bad value. */
export function parseOptions(args: string[]): Options {
  const { port, host, version, help } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      host: { type: "string", default: LOOPBACK },
      version: { type: "boolean", short: "v", default: false },
      help: { type: "boolean", short: "h", default: false },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new RangeError(`--port must be a whole number from 0 to ${MAX_PORT}, not "${port}"`);
  }
  // Node reads an empty host as every interface, which an unset shell variable must not cause.
  if (host.trim() === "") throw new RangeError("--host must not be empty");
  return { port: Number(port), host, version, help };
}
