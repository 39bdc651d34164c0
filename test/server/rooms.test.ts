import fs from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, test, vi } from "vitest";
import { Room } from "../../src/play/rooms/referee/index.ts";
import { LIMITS } from "../../src/server/rooms/limits.ts";
import { codeOf } from "./phone.ts";
import { CODE, failNextWrite, startServer, tempFolder } from "./support.ts";

afterEach(() => vi.restoreAllMocks());

const names = (phone) => phone.answer.room.members.map(({ name }) => name);
const until = (check) => vi.waitFor(check, 20_000);

function age(path, ms) {
  const then = new Date(Date.now() - ms);
  fs.utimesSync(path, then, then);
}

/** The folder of a server that has stopped, with a room that Ada opened, and Ben and Cy joined. */
async function leftBehind() {
  const { enter, close, data, fileOf } = await startServer();
  const { secret } = await enter({ opens: true, name: "Ada" });
  for (const name of ["Ben", "Cy"]) await enter({ name });
  await close();
  return { data, file: fileOf(), secret };
}

describe("a room's file", () => {
  test("is private, has no secret, and has a change before anyone hears of it", async () => {
    const { enter, data, fileOf } = await startServer();
    const host = await enter({ opens: true });
    await host.rename("Ada");
    const text = fs.readFileSync(fileOf(), "utf8");
    expect(text).toContain("Ada");
    expect(text).not.toContain(host.secret);
    if (process.platform === "win32") return;
    expect([data, fileOf()].map((path) => fs.statSync(path).mode & 0o777)).toEqual([0o700, 0o600]);
  });

  test("brings the room back when it is asked for, even if it ends in half a line", async () => {
    const { data, file, secret } = await leftBehind();
    fs.appendFileSync(file, '[3,{"type":"jo');
    const { enter, rooms, said } = await startServer({ data });
    expect(rooms.size).toBe(0);
    const host = await enter({ secret });
    expect(names(host)).toEqual(["Ada", "Ben", "Cy"]);
    await host.rename("Ava");
    expect(said).toEqual([]);
  });

  test("with a damaged line has the room as it was before it", async () => {
    const { data, file, secret } = await leftBehind();
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace('"Ben"', "Ben"));
    const { enter, said } = await startServer({ data });
    expect(names(await enter({ secret }))).toEqual(["Ada"]);
    expect(said).toEqual([expect.stringContaining("damaged line")]);
  });

  test("with an event that does not replay does too, and the log quotes none of it", async () => {
    const { data, file, secret } = await leftBehind();
    fs.writeFileSync(file, fs.readFileSync(file, "utf8").replace(/^\[2,.*/m, '[2,"Cy"]'));
    const { enter, said } = await startServer({ data });
    const host = await enter({ secret });
    expect(names(host)).toEqual(["Ada", "Ben"]);
    await host.rename("Ava");
    expect(said).toEqual([expect.stringContaining("does not replay")]);
    expect(said[0]).not.toMatch(new RegExp(`Cy|${CODE}|${secret}`));
    expect(names(await (await startServer({ data })).enter({ secret }))).toEqual(["Ava", "Ben"]);
  });

  test("with nothing to read is an unknown room", async () => {
    const { data, file, secret } = await leftBehind();
    fs.writeFileSync(file, '[0,{"of":"another version"}]\n\0\0\0');
    expect((await (await startServer({ data })).enter({ secret })).outcome).toBe("unknown");
  });
});

describe("the folder", () => {
  test("if it is unwritable, costs only the rooms, and only until it is mended", async () => {
    const obstacle = join(tempFolder(), "file");
    fs.writeFileSync(obstacle, "");
    const data = join(obstacle, "rooms");
    const { enter, url, said } = await startServer({ data });
    expect((await fetch(url)).status).toBe(200);
    expect((await enter({ opens: true })).outcome).toBe("not-saved");
    expect(said).toEqual([expect.stringContaining(`saved in ${data}: it is not a folder`)]);
    fs.rmSync(obstacle);
    expect((await enter({ opens: true })).outcome).toBe("welcome");
  });

  test("while it is full, refuses each change, and then takes them again", async () => {
    const { enter, data, said, close } = await startServer();
    failNextWrite(9);
    expect((await enter({ opens: true })).outcome).toBe("not-saved");
    const host = await enter({ opens: true, name: "Ada" });
    failNextWrite(9);
    host.send({ type: "door", isClosed: true });
    expect((await host.next("refused")).reason).toBe("not-saved");
    expect(said).toEqual([expect.stringContaining("the disk is full")]);
    await host.rename("Ava");
    await close();
    expect(names(await (await startServer({ data })).enter({ name: "Ben" }))).toEqual([
      "Ava",
      "Ben",
    ]);
  });

  test("may be shared: a room moves between two servers, and never forks", async () => {
    const one = await startServer();
    const two = await startServer({ data: one.data });
    const ada = await one.enter({ opens: true, name: "Ada" });
    expect(names(await two.enter({ name: "Ben" }))).toEqual(["Ada", "Ben"]);
    ada.send({ type: "rename", name: "Stale" });
    await ada.closed;
    expect(ada.unread.filter(({ type }) => type !== "room")).toEqual([]);
    expect(JSON.stringify(ada.unread)).not.toContain("Stale");
    expect(names(await one.enter({ secret: ada.secret }))).toEqual(["Ada", "Ben"]);
  });

  test("if shared, has a server let go of a room that has moved, though nobody stirs", async () => {
    const one = await startServer({ limits: { sweepMs: 20 } });
    const ada = await one.enter({ opens: true });
    await (await startServer({ data: one.data })).enter();
    await ada.closed;
    expect(one.rooms.size).toBe(0);
  });
});

describe("a room", () => {
  test("leaves memory once it is empty, and comes back whole", async () => {
    const { enter, rooms } = await startServer({ limits: { idleMs: 10 } });
    const host = await enter({ opens: true, name: "Ada" });
    await host.hangUp();
    await until(() => expect(rooms.size).toBe(0));
    expect(names(await enter({ secret: host.secret }))).toEqual(["Ada"]);
  });

  test.each([
    [-60_000, "welcome"],
    [60_000, "unknown"],
  ])("left for a day and %i ms, over a restart, answers %s", async (more, outcome) => {
    const { data, file, secret } = await leftBehind();
    const notes = join(data, "notes.jsonl");
    fs.writeFileSync(notes, "");
    for (const path of [file, notes]) age(path, LIMITS.unusedMs + more);
    const { enter } = await startServer({ data });
    expect([file, notes].map(fs.existsSync)).toEqual([outcome === "welcome", true]);
    expect((await enter({ secret })).outcome).toBe(outcome);
  });

  test("is deleted by the running server once unused, but not with someone in it", async () => {
    const { enter, fileOf, rooms } = await startServer({ limits: { idleMs: 1 } });
    await enter({ opens: true });
    await (await enter({ code: codeOf(1), opens: true })).hangUp();
    await until(() => expect(rooms.size).toBe(1));
    for (const code of [CODE, codeOf(1)]) age(fileOf(code), 2 * LIMITS.unusedMs);
    await rooms.sweep();
    expect([fileOf(), fileOf(codeOf(1))].map(fs.existsSync)).toEqual([true, false]);
  });

  test("keeps a game's clock going while the computer sleeps, as the phones do", async () => {
    const { enter } = await startServer();
    const host = await enter({ opens: true });
    await enter();
    host.send({ type: "start" });
    await host.next(({ room }) => room?.game);
    const [before, date] = [Date.now(), vi.spyOn(Date, "now")];
    for (const jump of [600_000, -600_000]) {
      date.mockReturnValue(before + jump);
      expect((await enter()).answer.clock).toBeGreaterThan(590_000);
    }
  });

  test("that throws is read again from its file, while the others go on", async () => {
    const { enter, said } = await startServer();
    const other = await enter({ code: codeOf(1), opens: true });
    const host = await enter({ opens: true, name: "Ada" });
    vi.spyOn(Room.prototype, "join").mockImplementationOnce(() => {
      throw new TypeError("Ada\n    at fault");
    });
    await expect(enter()).rejects.toThrow("Closed");
    await host.closed;
    expect(said).toEqual([expect.stringMatching(/^a room failed.*TypeError.*\n +at /)]);
    expect(said[0]).not.toMatch(/Ada|at fault/);
    await other.rename("Cy");
    expect(names(await enter({ secret: host.secret }))).toEqual(["Ada"]);
  });
});
