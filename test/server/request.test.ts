import { expect, test } from "vitest";
import { addressOf, isByLocalName, isFromOwnPage } from "../../src/server/rooms/request.ts";

const request = (headers, remoteAddress = "192.0.2.1") => ({ headers, socket: { remoteAddress } });

test.each([
  ["192.0.2.7", "192.0.2.7"],
  ["::ffff:192.0.2.7", "192.0.2.7"],
  ["2001:db8:1:2:3:4:5:6", "2001:db8:1:2::/64"],
  ["2001:0DB8:1:2::9", "2001:db8:1:2::/64"],
  ["2001:db8::1:2:3:4:5", "2001:db8:0:1::/64"],
  ["fe80::1%eth0", "fe80:0:0:0::/64"],
])("%s is counted as %s", (address, counted) => {
  expect(addressOf(request({}, address), false)).toBe(counted);
});

test.each([
  ["198.51.100.9", "198.51.100.9"],
  ["203.0.113.5, 198.51.100.9", "198.51.100.9"],
  ["198.51.100.9:4711", "198.51.100.9"],
  ["[2001:db8::1]:4711", "2001:db8:0:0::/64"],
  ["203.0.113.5, nonsense", "192.0.2.1"],
  [undefined, "192.0.2.1"],
])("forwarded as %s is %s, but only behind a proxy", (forwarded, counted) => {
  expect(addressOf(request({ "x-forwarded-for": forwarded }), true)).toBe(counted);
  expect(addressOf(request({ "x-forwarded-for": forwarded }), false)).toBe("192.0.2.1");
});

test.each([
  ["http://localhost:4173", "localhost:4173", true],
  ["https://example.org", "example.org", true],
  ["https://example.org", "Example.org:443", true],
  ["https://me.github.io", "example.org", true],
  [undefined, "example.org", true],
  ["http://localhost:5173", "localhost:4173", false],
  ["http://me.github.io", "example.org", false],
  ["https://example.org.test", "example.org", false],
  ["null", "example.org", false],
  ["https://example.org", "not a host", false],
])("a page of %s may use %s: %s", (origin, host, isOwn) => {
  expect(isFromOwnPage(request({ origin, host }), ["https://me.github.io"])).toBe(isOwn);
});

test("knows the names that mean only this machine", () => {
  const isLocal = (host) => isByLocalName(request({ host }));
  const local = ["localhost:4173", "a.localhost", "127.0.0.1:80", "[::1]:4173", "0.0.0.0:4173"];
  expect(local.filter(isLocal)).toEqual(local);
  expect(["192.168.1.5:4173", "localhost.example.org", undefined].filter(isLocal)).toEqual([]);
});
