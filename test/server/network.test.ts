import { encode } from "uqr";
import { expect, test } from "vitest";
import { greeting } from "../../src/server/greeting.ts";
import { sharedSites } from "../../src/server/network.ts";

const at = (address, host = address) => ({ host, address, port: 4173 });
const info = (address, internal = false) => ({
  address,
  internal,
  family: address.includes(":") ? "IPv6" : "IPv4",
});
const LAPTOP = {
  lo: [info("127.0.0.1", true)],
  docker0: [info("172.17.0.1")],
  "VirtualBox Host-Only Network": [info("192.168.56.1")],
  eth0: [info("169.254.3.4")],
  wlan0: [info("fe80::1"), info("2001:db8::7"), info("10.0.0.7")],
};

test("a real network comes before a virtual one, and an address of no use is left out", () => {
  expect(sharedSites(at("0.0.0.0"), LAPTOP)).toEqual([
    "http://10.0.0.7:4173/",
    "http://192.168.56.1:4173/",
    "http://172.17.0.1:4173/",
  ]);
  expect(sharedSites(at("::"), LAPTOP).slice(0, 2)).toEqual([
    "http://10.0.0.7:4173/",
    "http://[2001:db8::7]:4173/",
  ]);
});

test("a server on one address is shared at that one, and on loopback at none", () => {
  expect(sharedSites(at("172.17.0.1"), LAPTOP)).toEqual(["http://172.17.0.1:4173/"]);
  expect(sharedSites(at("::1"), LAPTOP)).toEqual([]);
  expect(greeting(at("127.0.0.1"), true, LAPTOP)).toBe("Sets & Runs is at http://localhost:4173/");
});

test("a host that was given by name keeps it, since saved games belong to that", () => {
  expect(greeting(at("::1", "localhost"), true)).toBe("Sets & Runs is at http://localhost:4173/");
});

test("with no network, it says so", () => {
  expect(greeting(at("0.0.0.0"), true, { lo: LAPTOP.lo })).toMatch(/localhost.*\nNo network/);
});

test.each([true, false])("draws the address as a QR (with colours: %s)", (hasColours) => {
  const [own, shared, ...rest] = greeting(at("0.0.0.0"), hasColours, LAPTOP).split("\n");
  expect(own).toBe("Sets & Runs is at http://localhost:4173/");
  expect(shared).toContain("http://10.0.0.7:4173/");
  expect(rest.pop()).toContain("try http://192.168.56.1:4173/ or");

  const rows = rest
    .map((line) => line.match(/[ ▀▄█]/g))
    .flatMap((line) => ["▀█", "▄█"].map((inked) => line.map((each) => inked.includes(each))));
  const dark = rows.slice(0, -1).map((row) => row.map((isInk) => isInk === hasColours));
  expect(dark).toEqual(encode("http://10.0.0.7:4173/", { border: 2 }).data);
});
