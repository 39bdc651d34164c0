import { readdirSync } from "node:fs";
import { describe, expect, test, vi } from "vitest";
import { MAX_MESSAGE_BYTES, PROTOCOL } from "../../src/play/rooms/protocol.ts";
import { LIMITS } from "../../src/server/rooms/limits.ts";
import { codeOf } from "./phone.ts";
import { CODE, startServer } from "./support.ts";

const NEVER = 1e9;
const from = (address) => ({ "x-forwarded-for": address });
const outcomes = (phones) => phones.map(({ outcome }) => outcome);
const many = (count, make) => Promise.all(Array.from({ length: count }, (_, i) => make(i)));

describe("a hello", () => {
  test("opens a room that others can join, and nobody else can open", async () => {
    const { enter, rooms, data } = await startServer();
    expect((await enter()).outcome).toBe("unknown");
    expect((await enter({ code: "k7m4qx" })).outcome).toBe("unknown");
    expect([rooms.size, readdirSync(data)]).toEqual([0, []]);
    const host = await enter({ opens: true, name: "Ada" });
    expect((await enter({ name: "Ben" })).answer.room.members).toHaveLength(2);
    expect((await enter({ opens: true })).outcome).toBe("taken");
    expect((await enter({ opens: true, secret: host.secret })).answer.you).toBe(host.answer.you);
  });

  test.each([
    [PROTOCOL - 1, "too-old"],
    [PROTOCOL + 1, "too-new"],
  ])("of protocol %i is %s, whatever its shape", async (protocol, reason) => {
    const phone = await (await startServer()).connect();
    phone.send({ type: "hello", protocol, token: { of: "another shape" } });
    expect(await phone.next("ended")).toEqual({ type: "ended", reason });
    await phone.closed;
  });

  test("that is malformed, or never comes, closes the socket", async () => {
    const { connect, data } = await startServer({ limits: { helloMs: 200 } });
    const [silent, garbled] = [await connect(), await connect()];
    garbled.socket.send("{");
    await Promise.all([silent.closed, garbled.closed]);
    expect(readdirSync(data)).toEqual([]);
  });

  test("from another origin is told so, unless a flag admits it", async () => {
    const { enter, url } = await startServer({ origins: ["https://friend.test"] });
    const origins = [new URL(url).origin, "https://friend.test", "https://stranger.test"];
    const open = (i) => enter({ code: codeOf(i), opens: true, headers: { origin: origins[i] } });
    expect(outcomes(await many(3, open))).toEqual(["welcome", "welcome", "origin"]);
  });

  test("is told where others find the app only if it came by localhost", async () => {
    const { enter } = await startServer({ sitesOf: () => ["http://192.168.1.5:4173/"] });
    expect((await enter({ opens: true })).answer.site).toBe("http://192.168.1.5:4173/");
    expect((await enter({ headers: { host: "sets.test" } })).answer.site).toBeUndefined();
  });
});

describe("a connection", () => {
  async function room(options) {
    const server = await startServer(options);
    return { ...server, host: await server.enter({ opens: true }), guest: await server.enter() };
  }

  test("outlives malformed messages, which change nothing", async () => {
    const { guest } = await room();
    const binary = Buffer.from('{"type":"leave"}');
    for (const text of ["", "{", "null", '{"type":"rename"}', "[".repeat(9000), binary])
      guest.socket.send(text);
    expect((await guest.rename("Ben")).members).toHaveLength(2);
  });

  test("is closed for a message that is too large, and its seat is kept", async () => {
    const { enter, host, guest } = await room();
    guest.socket.send("x".repeat(MAX_MESSAGE_BYTES + 1));
    expect(await guest.closed).toBe(1009);
    await host.rename("Ada");
    expect((await enter({ secret: guest.secret })).answer.you).toBe(guest.answer.you);
  });

  test.each([
    ["messages", (phone) => phone.send({ type: "watch", isWatching: false })],
    ["pings", (phone) => phone.socket.ping()],
  ])("is ended for too many %s, and the room goes on", async (_, send) => {
    const { host, guest } = await room();
    for (let count = 0; count < 10 * LIMITS.messages.burst; count++) send(guest);
    expect((await guest.next("ended")).reason).toBe("too-often");
    await host.rename("Ada");
  });
});

describe("one address", () => {
  test("may be a class of 40 that holds an expired code, and keeps reconnecting", async () => {
    const { enter } = await startServer();
    for (let round = 0; round < 5; round++)
      expect(new Set(outcomes(await many(40, () => enter())))).toEqual(new Set(["unknown"]));
    await enter({ opens: true });
    const pupils = await many(39, () => enter());
    for (let round = 0; round < 3; round++) {
      const back = await many(39, (i) => enter({ secret: pupils[i].secret }));
      expect(back.map(({ answer }) => answer.you)).toEqual(pupils.map(({ answer }) => answer.you));
    }
  });

  test("that guesses codes learns nothing more, but its members keep their seats", async () => {
    const limits = { wrongCodes: { burst: 3, everyMs: NEVER } };
    const { enter } = await startServer({ limits, proxy: true });
    const { secret } = await enter({ opens: true });
    for (const i of [0, 1, 2]) expect((await enter({ code: codeOf(i) })).outcome).toBe("unknown");
    expect((await enter({ code: codeOf(3) })).outcome).toBe("too-often");
    expect((await enter({ code: CODE })).outcome).toBe("too-often");
    expect((await enter({ secret })).outcome).toBe("welcome");
    expect((await enter({ headers: from("192.0.2.1") })).outcome).toBe("welcome");
  });

  test.each([
    [true, "welcome"],
    [false, "too-often"],
  ])("opens only so many rooms (behind a proxy: %s)", async (proxy, elsewhere) => {
    const limits = { newRooms: { burst: 1, everyMs: NEVER } };
    const { enter } = await startServer({ limits, proxy });
    const open = async (i, address) =>
      (await enter({ code: codeOf(i), opens: true, headers: from(address) })).outcome;
    expect(await open(0, "2001:db8::1")).toBe("welcome");
    expect(await open(1, "192.0.2.9, 2001:db8::2")).toBe("too-often");
    expect(await open(2, "2001:db8:0:1::1")).toBe(elsewhere);
  });

  test("holds only so many connections, and the server only so many more", async () => {
    const limits = { addressConnections: 2, connections: 3 };
    const { enter } = await startServer({ limits, proxy: true });
    const host = await enter({ opens: true });
    const guest = await enter();
    expect((await enter()).outcome).toBe("too-often");
    expect((await enter({ headers: from("192.0.2.1") })).outcome).toBe("welcome");
    expect((await enter({ headers: from("192.0.2.2") })).outcome).toBe("busy");
    await guest.hangUp();
    await vi.waitFor(async () => expect((await enter()).outcome).toBe("welcome"), 10_000);
    await host.rename("Ada");
  });
});

test("a server keeps only so many rooms, also after a restart", async () => {
  const first = await startServer({ limits: { rooms: 1 } });
  await first.enter({ opens: true });
  expect((await first.enter({ code: codeOf(1), opens: true })).outcome).toBe("busy");
  await first.close();
  const { enter } = await startServer({ limits: { rooms: 1 }, data: first.data });
  expect((await enter({ code: codeOf(1), opens: true })).outcome).toBe("busy");
  expect((await enter()).outcome).toBe("welcome");
});
