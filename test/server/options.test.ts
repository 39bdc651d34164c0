import { resolve } from "node:path";
import { expect, test } from "vitest";
import { parseOptions, stateFolder } from "../../src/server/options.ts";

test("the default is port 4173 on loopback, with no proxy and no other origin", () => {
  expect(parseOptions([])).toEqual({
    port: 4173,
    host: "127.0.0.1",
    data: expect.stringMatching(/sets-and-runs$/),
    origins: [],
    proxy: false,
    version: false,
    help: false,
  });
});

test("reads a folder, a proxy, and origins as a browser writes them", () => {
  const args = "--data here --proxy --origin https://Me.github.io:443/ --origin http://a.test:81";
  expect(parseOptions(args.split(" "))).toMatchObject({
    data: resolve("here"),
    proxy: true,
    origins: ["https://me.github.io", "http://a.test:81"],
  });
});

test.each([
  ["--colour", "--colour"],
  ["stray", "stray"],
  ["--port", "--port"],
  ["--port=", "0 to 65535"],
  ["--port=-1", "0 to 65535"],
  ["--port 80.5", "0 to 65535"],
  ["--port 65536", "0 to 65535"],
  ["--port http", "0 to 65535"],
  ["--host=", "--host must not be empty"],
  ["--data=", "--data must not be empty"],
  ["--proxy=no", "--proxy"],
  ["--origin example.org", "--origin must be like https://example.org"],
  ["--origin localhost:5173", "--origin must be like"],
  ["--origin *", "--origin must be like"],
  ["--origin https://*.example.org", "--origin must be like"],
  ["--origin https://me.github.io/sets/", "give https://me.github.io,"],
])("refuses %s", (args, reason) => expect(() => parseOptions(args.split(" "))).toThrow(reason));

test.each([
  ["linux", {}, "/home/me/.local/state/sets-and-runs"],
  ["linux", { XDG_STATE_HOME: "/state" }, "/state/sets-and-runs"],
  ["linux", { XDG_STATE_HOME: "relative" }, "/home/me/.local/state/sets-and-runs"],
  ["darwin", {}, "/home/me/Library/Application Support/sets-and-runs"],
  ["win32", { LOCALAPPDATA: "C:\\Local" }, "C:\\Local\\sets-and-runs"],
])("on %s with %j, rooms are kept in %s", (system, env, folder) => {
  expect(stateFolder(system, env, "/home/me")).toBe(folder);
});
