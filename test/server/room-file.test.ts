import fs from "node:fs";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { Overtaken, RoomFile } from "../../src/server/rooms/room-file.ts";
import { failNextWrite, tempFolder } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

function opened(path) {
  const file = new RoomFile(path);
  file.read();
  return file;
}

function fileWith(...events) {
  const path = join(tempFolder(), "K7M4QX.jsonl");
  const file = opened(path);
  for (const event of events) file.append(event);
  return { path, file, read: () => new RoomFile(path).read() };
}

test("cut at any byte, a file has its whole lines, and takes more", () => {
  const events = [{ name: "Zoë" }, { name: "さくら" }, 3];
  const { path, read } = fileWith(...events);
  const whole = fs.readFileSync(path);
  for (let length = 0; length <= whole.length; length++) {
    const cut = whole.subarray(0, length);
    fs.writeFileSync(path, cut);
    const kept = events.slice(0, cut.filter((byte) => byte === 10).length);
    expect(read().events).toEqual(kept);
    opened(path).append("next");
    expect(read()).toEqual({ events: [...kept, "next"], isDamaged: false });
  }
});

test("an event whose write fails at any byte never counts", () => {
  for (let bytes = 0; bytes < '[1,"lost"]\n'.length; bytes++) {
    const { file, read } = fileWith("first");
    failNextWrite(bytes);
    expect(() => file.append("lost")).toThrow("ENOSPC");
    expect(read().events).toEqual(["first"]);
    failNextWrite(bytes);
    expect(() => file.append("gone")).toThrow("ENOSPC");
    file.append("second");
    expect(read()).toEqual({ events: ["first", "second"], isDamaged: false });
  }
});

test("a damaged line ends the events, which go on from there", () => {
  const { path, read } = fileWith("a", "b", "c", "d");
  fs.writeFileSync(path, fs.readFileSync(path, "utf8").replace('"b"', "\0\0"));
  expect(read()).toEqual({ events: ["a"], isDamaged: true });
  const file = opened(path);
  file.append("x");
  file.append("y");
  expect(read()).toEqual({ events: ["a", "x", "y"], isDamaged: false });
});

test("of two writers, the one that is out of date is refused, and changes nothing", () => {
  const { path, file, read } = fileWith("a");
  const other = opened(path);
  file.append("b");
  expect(() => other.append("x")).toThrow(Overtaken);
  expect(() => other.rewrite(["x"])).toThrow(Overtaken);
  expect(read()).toEqual({ events: ["a", "b"], isDamaged: false });
});

test("a rewrite replaces all the events or none, and leaves no draft", () => {
  const { path, file, read } = fileWith("a", "b");
  vi.spyOn(fs, "renameSync").mockImplementationOnce(() => {
    throw new Error("EIO");
  });
  expect(() => file.rewrite(["x"])).toThrow("EIO");
  expect(read().events).toEqual(["a", "b"]);
  expect(fs.readdirSync(join(path, ".."))).toHaveLength(1);
  file.rewrite(["ab"]);
  file.append("c");
  expect(read().events).toEqual(["ab", "c"]);
});

test("every descriptor is closed, even when a write fails", () => {
  const { file } = fileWith();
  const [open, close] = [vi.spyOn(fs, "openSync"), vi.spyOn(fs, "closeSync")];
  file.append("a");
  failNextWrite(2);
  expect(() => file.append("b")).toThrow();
  expect(open).toHaveBeenCalledTimes(2);
  expect(close.mock.calls.flat()).toEqual(open.mock.results.map(({ value }) => value));
});
