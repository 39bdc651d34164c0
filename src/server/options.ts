import { homedir } from "node:os";
import { posix, resolve, win32 } from "node:path";
import { parseArgs } from "node:util";
import { LOOPBACK } from "./network.ts";

const DEFAULT_PORT = "4173";
const MAX_PORT = 65535;
const NAME = "sets-and-runs";

export const HELP = `Usage: ${NAME} [--port PORT] [--host HOST] [--data FOLDER] [--origin ORIGIN]... [--proxy]

Serves the Sets & Runs app and its rooms, and prints its address.

  --port PORT      the port to listen on; 0 picks a free one (default ${DEFAULT_PORT})
  --host HOST      the address to listen on; 0.0.0.0 lets other devices in (default ${LOOPBACK})
  --data FOLDER    where rooms are kept (default: ${NAME} in your folder for app state)
  --origin ORIGIN  another site whose pages may use the rooms, such as https://me.github.io
  --proxy          all requests come through a proxy: believe the address that it forwards
  -v, --version    print the version
  -h, --help       print this text`;

export interface Options {
  port: number;
  host: string;
  data: string;
  origins: string[];
  proxy: boolean;
  version: boolean;
  help: boolean;
}

/** Throws on an unknown flag or a bad value. */
export function parseOptions(args: string[]): Options {
  const { port, host, data, origin, ...switches } = parseArgs({
    args,
    options: {
      port: { type: "string", default: DEFAULT_PORT },
      host: { type: "string", default: LOOPBACK },
      data: { type: "string" },
      origin: { type: "string", multiple: true, default: [] },
      proxy: { type: "boolean", default: false },
      version: { type: "boolean", short: "v", default: false },
      help: { type: "boolean", short: "h", default: false },
    },
  }).values;
  if (!/^\d+$/.test(port) || Number(port) > MAX_PORT) {
    throw new RangeError(`--port must be a whole number from 0 to ${MAX_PORT}, not "${port}"`);
  }
  // Node reads an empty host as every interface, which an unset shell variable must not cause.
  if (host.trim() === "") throw new RangeError("--host must not be empty");
  if (data?.trim() === "") throw new RangeError("--data must not be empty");
  return {
    port: Number(port),
    host,
    data: resolve(data ?? stateFolder(process.platform, process.env, homedir())),
    origins: origin.map(parseOrigin),
    ...switches,
  };
}

function parseOrigin(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:\/\/[^*]+$/.test(url.origin)) {
    throw new RangeError(`--origin must be like https://example.org, not "${text}"`);
  }
  // Browsers don't say which page of a site is calling, so a path could not be held to.
  if (url.href !== `${url.origin}/`) {
    throw new RangeError(`--origin admits a whole site: give ${url.origin}, not "${text}"`);
  }
  return url.origin;
}

/** Where each system has its programs keep what they need between runs. */
export function stateFolder(system: NodeJS.Platform, env: NodeJS.ProcessEnv, home: string): string {
  if (system === "win32") return win32.join(env.LOCALAPPDATA || `${home}/AppData/Local`, NAME);
  if (system === "darwin") return posix.join(home, "Library/Application Support", NAME);
  const given = env.XDG_STATE_HOME ?? "";
  return posix.join(posix.isAbsolute(given) ? given : `${home}/.local/state`, NAME);
}
