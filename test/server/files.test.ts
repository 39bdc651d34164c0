import { once } from "node:events";
import { mkdirSync, writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { brotliDecompressSync, gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { PROTOCOL } from "../../src/play/rooms/protocol.ts";
import { startServer } from "./support.ts";

const SCRIPT = "console.log('sets and runs');\n".repeat(200);

async function site() {
  const { url, app } = await startServer();
  mkdirSync(join(app, "assets"));
  for (const name of ["sw.js", "manifest.webmanifest", "assets/a-1b2c.js", "assets/f.woff2"])
    writeFileSync(join(app, name), SCRIPT);
  writeFileSync(join(app, "../outside.txt"), "private");
  writeFileSync(join(app, ".hidden"), "private");
  async function get(path, headers = {}, method = "GET") {
    const [response] = await once(request(url, { path, headers, method }).end(), "response");
    return { status: response.statusCode, ...response.headers, body: await buffer(response) };
  }
  return { app, get };
}

test.each([
  ["gzip, deflate, br, zstd", "br", brotliDecompressSync],
  ["gzip, deflate", "gzip", gunzipSync],
  ["br;q=0, gzip;q=0.5", "gzip", gunzipSync],
  ["identity", undefined, (body) => body],
])("to %s it sends %s", async (accepted, encoding, decode) => {
  const { get } = await site();
  const answer = await get("/assets/a-1b2c.js", { "accept-encoding": accepted });
  expect(answer["content-encoding"]).toBe(encoding);
  expect(answer).toMatchObject({
    vary: "Accept-Encoding",
    "content-type": "text/javascript; charset=utf-8",
  });
  expect(`${decode(answer.body)}`).toBe(SCRIPT);
  const font = await get("/assets/f.woff2", { "accept-encoding": accepted });
  expect(font["content-encoding"]).toBeUndefined();
});

test("only the files that are named by their content are cached for good", async () => {
  const { get } = await site();
  expect((await get("/assets/a-1b2c.js"))["cache-control"]).toBe("max-age=31536000, immutable");
  for (const path of ["/", "/?from=qr", "/index.html", "/sw.js", "/manifest.webmanifest"])
    expect(await get(path), path).toMatchObject({ status: 200, "cache-control": "no-cache" });
  expect(await get("/assets/b.js")).toMatchObject({ status: 404, "cache-control": "no-store" });
});

test("a file is sent again only once it has been rebuilt", async () => {
  const { app, get } = await site();
  const { etag } = await get("/sw.js", { "accept-encoding": "gzip" });
  const again = { "accept-encoding": "gzip", "if-none-match": etag };
  expect(await get("/sw.js", again)).toMatchObject({ status: 304, vary: "Accept-Encoding" });
  writeFileSync(join(app, "sw.js"), `${SCRIPT}rebuilt`);
  expect(`${gunzipSync((await get("/sw.js", again)).body)}`).toBe(`${SCRIPT}rebuilt`);
});

test("it serves nothing but the app's files", async () => {
  const { get } = await site();
  const paths = ["/../outside.txt", "/%2e%2e/outside.txt", "/..\\outside.txt", "/.hidden"];
  for (const path of [...paths, "/assets", "/assets/", "/%", "/sw.js/x"])
    expect((await get(path)).status, path).toBe(404);
  expect((await get("/", {}, "POST")).status).toBe(405);
  expect(await get("/", {}, "HEAD")).toMatchObject({ status: 200, "content-length": "18" });
});

test("it tells any page its protocol, and a proxy that dropped an upgrade what is wrong", async () => {
  const { get } = await site();
  const answer = await get("/rooms", { origin: "https://elsewhere.test" });
  expect(answer).toMatchObject({ "access-control-allow-origin": "*", "cache-control": "no-store" });
  expect(JSON.parse(answer.body)).toEqual({ protocol: PROTOCOL });
  expect(`${(await get("/rooms/K7M4QX")).body}`).toContain("Upgrade");
});
