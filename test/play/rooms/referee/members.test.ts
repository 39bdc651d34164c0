import { describe, expect, it, vi } from "vitest";
import { range } from "../../../../src/engine/index.ts";
import { PROTOCOL } from "../../../../src/play/rooms/protocol.ts";
import { readHello } from "../../../../src/play/rooms/referee/index.ts";
import { HOST_AWAY_MS, LONG_GONE_MS } from "../../../../src/play/rooms/referee/members.ts";
import { pass, roomOf, Stage, table, useFakeTime } from "./stage.ts";

useFakeTime();

const idsIn = ({ room }) => room.members.map(({ id }) => id);

describe("a hello", () => {
  const hello = { type: "hello", secret: "a".repeat(32), name: "", opens: true, stored: 0 };
  const read = (fields) => readHello(JSON.stringify({ ...hello, ...fields }));

  it("is told that it is of another version, whatever else it holds", () => {
    expect(read({ protocol: PROTOCOL })).toMatchObject(hello);
    expect(read({ protocol: PROTOCOL - 1, secret: 7 })).toBe("too-old");
    expect(read({ protocol: PROTOCOL + 1, more: true })).toBe("too-new");
  });

  it("is nothing if it is malformed, or another message", () => {
    expect(read({ protocol: PROTOCOL, secret: "short" })).toBeUndefined();
    expect(readHello('{"type":"start"}')).toBeUndefined();
    expect(readHello("{")).toBeUndefined();
  });
});

describe("joining", () => {
  it("makes the first the host, and gives each a look and a tidy name", () => {
    const stage = new Stage();
    const [ann, other] = [stage.join({ name: " Ann\n\u202e" }), stage.join({ name: "Ann" })];
    expect(ann.room).toEqual(other.room);
    expect(ann.room).toMatchObject({ host: ann.id, isClosed: false, choice: table() });
    expect(ann.room.members).toMatchObject([
      { id: 0, name: "Ann", look: 0, isAway: false },
      { id: 1, name: "Ann", look: 1, isAway: false },
    ]);
  });

  it("keeps secrets out of the file, and their hashes out of the messages", () => {
    const [stage, a, b] = roomOf(0, 0);
    expect(stage.lines.join()).not.toContain("secret");
    for (const { hash } of stage.saved.members)
      expect(JSON.stringify([a.heard, b.heard])).not.toContain(hash);
    expect([a.secret, "z".repeat(32)].map((each) => stage.room.knows(each))).toEqual([true, false]);
  });

  it("finds no room that nobody has opened, and can't open one twice", () => {
    const stage = new Stage();
    expect(stage.join({ opens: false })).toMatchObject({ ending: "unknown", isOpen: false });
    expect([stage.room.isOpened, stage.lines]).toEqual([false, []]);
    const host = stage.join({ opens: true });
    expect(stage.join({ opens: true }).ending).toBe("taken");
    expect(host.drop().connect().ending).toBeUndefined();
  });

  it("gives a known secret its seat back, and writes nothing", () => {
    const [stage, a, b] = roomOf(0, 0);
    b.send("rename", { name: "Bo" }).drop();
    expect(a.room.members[1].isAway).toBe(true);
    const { lines } = stage;
    b.connect({ site: "http://rooms.test/" });
    expect(b.last("welcome")).toMatchObject({ you: 1, site: "http://rooms.test/" });
    expect(a.room.members[1]).toMatchObject({ name: "Bo", isAway: false });
    expect(stage.lines).toBe(lines);
  });

  it("gives a seat to the newest window, and hears no more from the older", () => {
    const [stage, a, older] = roomOf(0, 0);
    const newer = stage.join({ secret: older.secret });
    expect(older).toMatchObject({ ending: "elsewhere", isOpen: false });
    older.send("rename", { name: "Old" }).send("leave").drop();
    expect(newer.id).toBe(older.id);
    expect(a.room.members).toMatchObject([{}, { name: "", isAway: false }]);
  });

  it("is for members only while the door is closed, which the last one out opens", () => {
    const [stage, a, b] = roomOf(0, 0);
    a.send("door", { isClosed: true });
    expect(stage.join().ending).toBe("closed");
    expect(b.drop().connect().isOpen).toBe(true);
    for (const phone of [a, b]) phone.send("leave");
    const next = stage.join();
    expect(next.room).toMatchObject({ host: next.id, isClosed: false, members: [{ id: 2 }] });
  });
});

describe("a member", () => {
  it("can take a free look, and one that is given up goes to the next to come", () => {
    const [stage, a, b] = roomOf(0, 0);
    b.send("look", { look: 0 }).send("look", { look: 1 });
    expect(b.refusals).toEqual(["illegal"]);
    a.send("look", { look: 9 });
    expect(stage.join().room.members.map(({ look }) => look)).toEqual([9, 1, 0]);
  });

  it("who leaves is gone, and comes back as a newcomer", () => {
    const [, a, b] = roomOf(0, 0);
    expect(b.send("leave")).toMatchObject({ ending: "left", isOpen: false });
    expect(idsIn(a)).toEqual([0]);
    expect(b.connect().id).toBe(2);
  });

  it("who is removed is told so, then or whenever they come back", () => {
    const [stage, a, here, away] = roomOf(0, 0, 0);
    away.drop();
    for (const member of [1, 2, 2]) a.send("remove", { member });
    expect([idsIn(a), a.refusals, here.ending]).toEqual([[0], [], "removed"]);
    stage.restart();
    expect(away.connect()).toMatchObject({ ending: "removed", isOpen: false });
  });

  it("who stops answering pings is away after about five seconds", async () => {
    const [, a, b] = roomOf(0, 900);
    await pass(60_000);
    b.trip = () => Infinity;
    await pass(4400);
    expect(b.isOpen).toBe(true);
    await pass(1600);
    expect([b.isOpen, b.ending, a.room.members[1].isAway]).toEqual([false, undefined, true]);
  });

  it.each([
    ["choose", { choice: table("sprint") }],
    ["wait", { member: 0, wait: 20 }],
    ["remove", { member: 0 }],
    ["door", { isClosed: true }],
    ["start", {}],
    ["end", { game: 1 }],
  ])("who is not the host can't order %s", async (type, fields) => {
    const [stage, , guest] = roomOf(0, 0);
    const { lines } = stage;
    guest.send(type, fields);
    await pass(0);
    expect([guest.refusals, stage.lines]).toEqual([["not-host"], lines]);
  });
});

describe("the host", () => {
  it("can't remove themselves", () => {
    const [, a] = roomOf(0, 0);
    expect(a.send("remove", { member: a.id })).toMatchObject({ refusals: ["illegal"] });
  });

  it("is followed after 30 s away by the player here who came first", async () => {
    const [, a, away, projector, d] = roomOf(0, 0, 0, 0, 0);
    projector.send("watch", { isWatching: true });
    away.drop();
    await pass(700);
    a.drop();
    await pass(HOST_AWAY_MS - 1);
    expect(d.room.host).toBe(a.id);
    await pass(1);
    expect(d.room.host).toBe(d.id);
    expect(a.connect().room.host).toBe(d.id);
  });

  it("stays by coming back in time, and then has 30 s again", async () => {
    const [, a, b] = roomOf(0, 0);
    for (const _ of range(0, 3)) {
      a.drop();
      await pass(HOST_AWAY_MS - 1000);
      a.connect();
    }
    await pass(2 * HOST_AWAY_MS);
    expect(b.room.host).toBe(a.id);
  });

  it("is followed at once on leaving", () => {
    const [, a, b, c] = roomOf(0, 0, 0);
    b.drop();
    a.send("leave");
    expect(c.room.host).toBe(c.id);
  });

  it("has 30 s to come back after a restart", async () => {
    const [stage, a, b] = roomOf(0, 0);
    await pass(5 * HOST_AWAY_MS);
    stage.restart();
    b.connect();
    await pass(HOST_AWAY_MS - 1);
    expect(b.room.host).toBe(a.id);
    await pass(1);
    expect(b.room.host).toBe(b.id);
  });

  it("is whoever comes back first to a room that has long been empty", async () => {
    const [stage, ...phones] = roomOf(0, 0, 0);
    await pass(1000);
    for (const phone of phones) phone.drop();
    const leftAt = Date.now();
    expect([stage.room.isDeserted, vi.getTimerCount()]).toEqual([true, 0]);
    await pass(HOST_AWAY_MS);
    expect(stage.room.usedAt).toBe(leftAt);
    expect(phones[2].connect().room.host).toBe(2);
  });

  it("is followed once the disk takes the change", async () => {
    const [stage, a, b] = roomOf(0, 0);
    a.drop();
    stage.isDiskFull = true;
    await pass(2 * HOST_AWAY_MS);
    expect(b.room.host).toBe(a.id);
    stage.isDiskFull = false;
    await pass(2000);
    expect(b.room.host).toBe(b.id);
  });
});

describe("a full room", () => {
  it("has a 41st player watch, and turns a 61st member away", () => {
    const stage = new Stage();
    const phones = stage.fill(61);
    const { members } = phones[0].room;
    expect(members.map(({ isWatching }) => isWatching)).toEqual(range(0, 60).map((i) => i >= 40));
    expect(new Set(members.map(({ look }) => look)).size).toBe(60);
    expect(phones[60].ending).toBe("full");
    expect(phones[0].send("watch", { isWatching: true }).refusals).toEqual(["too-many"]);
    expect(phones[40].send("watch", { isWatching: false }).refusals).toEqual(["too-many"]);
    phones[1].send("leave");
    expect(phones[40].send("watch", { isWatching: false }).me.isWatching).toBe(false);
  });

  it("gives a newcomer the place of whoever has been gone longest, after ten minutes", async () => {
    const stage = new Stage();
    const phones = stage.fill(40);
    phones[7].drop();
    await pass(1000);
    phones[3].drop();
    expect(stage.join().me.isWatching).toBe(true);
    await pass(LONG_GONE_MS);
    expect(stage.join().me).toMatchObject({ isWatching: false, look: 7 });
    expect([3, 7].map((id) => idsIn(phones[0]).includes(id))).toEqual([true, false]);
  });

  it("does not stay full by being rebuilt for each who tries it", async () => {
    const stage = new Stage();
    stage.fill(60);
    stage.restart();
    expect(stage.join().ending).toBe("full");
    await pass(LONG_GONE_MS);
    stage.restart();
    const newcomer = stage.join();
    expect(newcomer.me.isWatching).toBe(false);
    await pass(HOST_AWAY_MS);
    expect(newcomer.room.host).toBe(newcomer.id);
  });
});
