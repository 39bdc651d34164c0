import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket, WebSocketServer } from "ws";
import { LIMITS } from "../../src/server/rooms/limits.ts";
import { Line } from "../../src/server/rooms/line.ts";

test("a reader that has stopped is cut off, with little held for it", async () => {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const reader = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
  onTestFinished(() => {
    reader.terminate();
    server.close();
  });
  const [[socket]] = await Promise.all([once(server, "connection"), once(reader, "open")]);
  reader.pause();

  const line = new Line(socket, LIMITS);
  const gone = new Promise((resolve) => {
    line.onGone = resolve;
  });
  const message = "x".repeat(50_000);
  let most = 0;
  for (let count = 0; count < 1000; count++) {
    line.send(message);
    most = Math.max(most, socket.bufferedAmount);
  }
  await gone;
  expect(most).toBeLessThan(LIMITS.unreadBytes + 2 * message.length);
});
