import { expect, test } from "vitest";
import { parseOptions } from "../../src/server/options.ts";

test("the default is port 4173 on loopback", () => {
  expect(parseOptions([])).toEqual({ port: 4173, host: "127.0.0.1", version: false, help: false });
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
])("refuses %s", (args, reason) => expect(() => parseOptions(args.split(" "))).toThrow(reason));
