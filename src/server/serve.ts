// One port: the app's files, `rooms` to say that there is a server, and a socket at `rooms/CODE`.
import { once } from "node:events";
import {
  createServer,
  type IncomingMessage,
  type RequestListener,
  type ServerResponse,
} from "node:http";
import type { AddressInfo } from "node:net";
import { loadRules } from "../play/games/list.ts";
import { PROTOCOL } from "../play/rooms/protocol.ts";
import { appFiles } from "./files.ts";
import { type Listening, sharedSites } from "./network.ts";
import { Door, type DoorOptions } from "./rooms/door.ts";

const SOCKET_PATH = /^\/rooms\/(\w{1,32})$/;

export interface ServeOptions extends Omit<DoorOptions, "site"> {
  port: number;
  host: string;
  /** The folder of the built app. */
  app: string;
  sitesOf?: typeof sharedSites;
}

export interface Serving extends Listening {
  door: Door;
  close(): Promise<void>;
}

export async function serve(options: ServeOptions): Promise<Serving> {
  const { port, host, app, log, sitesOf = sharedSites } = options;
  await loadRules();
  const files = appFiles(app);
  const server = createServer((request, response) => answer(files, request, response));
  await once(server.listen(port, host), "listening");
  server.on("error", (error) => log.fault("a connection could not be accepted", error));
  const listening = { ...(server.address() as AddressInfo), host };

  // A laptop may change networks, so the address is looked up each time.
  const door = new Door({ ...options, site: () => sitesOf(listening)[0] });
  server.on("upgrade", (request, stream, head) => {
    const code = SOCKET_PATH.exec(pathOf(request))?.[1];
    if (code) return door.upgrade(code, request, stream, head);
    stream.on("error", () => {});
    stream.end("HTTP/1.1 404 Not Found\r\nConnection: close\r\n\r\n", () => stream.destroy());
  });
  await door.open();

  async function close(): Promise<void> {
    door.close();
    server.close().closeAllConnections();
    await once(server, "close");
  }
  return { ...listening, door, close };
}

function answer(files: RequestListener, request: IncomingMessage, response: ServerResponse): void {
  const path = pathOf(request);
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.writeHead(405, { Allow: "GET, HEAD" }).end();
  } else if (path === "/rooms") {
    response.writeHead(200, {
      "Content-Type": "application/json",
      "Cache-Control": "no-store",
      // Any page may know this much. One that is not admitted is told so on its socket.
      "Access-Control-Allow-Origin": "*",
    });
    response.end(JSON.stringify({ protocol: PROTOCOL }));
  } else if (SOCKET_PATH.test(path)) {
    response.writeHead(426, { "Content-Type": "text/plain" });
    response.end("This is a WebSocket. A proxy must pass on the Upgrade and Connection headers.\n");
  } else files(request, response);
}

function pathOf({ url = "" }: IncomingMessage): string {
  return url.replace(/\?.*/s, "");
}
