import { once } from "node:events";
import fs, { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { LIMITS } from "../../src/server/rooms/limits.ts";
import { Log } from "../../src/server/rooms/log.ts";
import { serve } from "../../src/server/serve.ts";
import { Phone } from "./phone.ts";

export const CODE = "K7M4QX";

export function tempFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sets-and-runs-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A server in this process, on loopback, for the length of a test. */
export async function startServer({ limits = {}, ...options } = {}) {
  const root = tempFolder();
  const app = join(root, "app");
  mkdirSync(app);
  writeFileSync(join(app, "index.html"), "<title>App</title>");
  const data = options.data ?? join(root, "data");
  const said = [];
  const serving = await serve({
    port: 0,
    host: "127.0.0.1",
    app,
    data,
    origins: [],
    proxy: false,
    limits: { ...LIMITS, ...limits },
    log: new Log(data, (text) => said.push(text)),
    drawSeed: async () => "7KQ2MX",
    ...options,
  });
  let closing = null;
  const close = () => (closing ??= serving.close());
  onTestFinished(close);

  const url = `http://127.0.0.1:${serving.port}/`;
  async function connect(code = CODE, headers = {}) {
    const phone = new Phone(url, code, headers);
    onTestFinished(() => phone.socket.terminate());
    await once(phone.socket, "open");
    return phone;
  }
  /** Says hello, and gives the phone once it has its answer. */
  async function enter({ code = CODE, headers = {}, ...hello } = {}) {
    return (await connect(code, headers)).hello(hello);
  }
  const fileOf = (code = CODE) => join(data, `${code}.jsonl`);
  return { url, app, data, said, rooms: serving.door.rooms, close, connect, enter, fileOf };
}

/** The disk fills after this many bytes of the next line, and has room again after that. */
export function failNextWrite(bytes) {
  const write = fs.writeSync;
  let left = bytes;
  const spy = vi.spyOn(fs, "writeSync").mockImplementation((descriptor, buffer, offset) => {
    spy.mockRestore();
    if (left === 0) throw Object.assign(new Error("ENOSPC"), { code: "ENOSPC" });
    const written = write(descriptor, buffer, offset, Math.min(left, buffer.length - offset));
    left -= written;
    failNextWrite(left);
    return written;
  });
}
