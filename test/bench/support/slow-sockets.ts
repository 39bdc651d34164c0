import { once } from "node:events";
import { connect, createServer } from "node:net";
import { SLOW_NETWORK } from "./browser.ts";

/**
 * Stands before a server on loopback. Chromium's throttling delays requests and a WebSocket's
 * handshake, but not its messages, so this holds each of those for half of the round trip.
 */
export async function withSlowSockets(port) {
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ port, host: "127.0.0.1", noDelay: true });
    let delay = 0;
    const pass = (from, to) => {
      const later = (task) => (delay ? setTimeout(task, delay) : task());
      from.on("data", (bytes) => {
        const isHandshake = bytes.toString("latin1", 0, 12) === "HTTP/1.1 101";
        later(() => to.write(bytes));
        if (isHandshake) delay = SLOW_NETWORK.latency / 2;
      });
      from.on("close", () => later(() => to.end())).on("error", () => to.destroy());
    };
    pass(near, far);
    pass(far, near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${server.address().port}/`, stop: () => void server.close() };
}
