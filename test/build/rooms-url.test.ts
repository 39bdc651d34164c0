import { expect, test } from "vitest";
import { readRoomsUrl, roomsDirectives } from "../../src/build/rooms-url.ts";

test.each([
  [undefined, ""],
  ["", ""],
  ["https://Example.org", "https://example.org/"],
  ["https://example.org/sets", "https://example.org/sets/"],
  ["http://127.0.0.1:4173/", "http://127.0.0.1:4173/"],
])("reads %s as %j", (given, url) => expect(readRoomsUrl(given)).toBe(url));

test.each([
  "example.org",
  "localhost:4173",
  "wss://example.org",
  "https://example.org/?a",
  "https://example.org/#/",
  "https://me:secret@example.org",
  "https://a;b.example",
  "http://[::1]:4173",
])("refuses %s", (given) => expect(() => readRoomsUrl(given)).toThrow("ROOMS_URL must be"));

test("the policy admits the server and its socket, and nothing more without one", () => {
  expect(roomsDirectives("")).toEqual([]);
  expect(roomsDirectives("https://example.org:8443/sets/")).toEqual([
    "connect-src 'self' https://example.org:8443 wss://example.org:8443",
  ]);
});
