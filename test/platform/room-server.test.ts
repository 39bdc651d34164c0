import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { RoomServer } from "../../src/platform/room-server.ts";
import { PING_MS, PROTOCOL } from "../../src/play/rooms/protocol.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

const pass = (milliseconds) => vi.advanceTimersByTimeAsync(milliseconds);
const answering = (text) => async () => ({ text: async () => text });
const READY = answering(JSON.stringify({ protocol: PROTOCOL }));
const failing = () => Promise.reject(new TypeError("Failed to fetch"));
const hanging = (_, { signal }) => new Promise((_, fail) => signal.addEventListener("abort", fail));

function device({ answer = READY, isOnline = true, url = "http://host/rooms" } = {}) {
  const own = { answer, isOnline, sockets: [], watchers: new Set(), told: [], requests: 0 };
  class WebSocket extends EventTarget {
    readyState = 0;
    sent = [];
    constructor(address) {
      super();
      this.address = address;
      own.sockets.push(this);
    }
    send = (text) => this.sent.push(text);
    close = () => (this.readyState = 3);
    happen(type, data = undefined) {
      this.readyState = type === "close" ? 3 : 1;
      this.dispatchEvent(data ? new MessageEvent(type, { data }) : new Event(type));
    }
  }
  own.server = new RoomServer(url, {
    WebSocket,
    isOnline: () => own.isOnline,
    fetch: (...request) => ++own.requests && own.answer(...request),
    watch: (news) => own.watchers.add(news) && (() => own.watchers.delete(news)),
  });
  own.tell = (news) => [...own.watchers].map((watcher) => watcher[news]());
  own.connect = async () => {
    const socket = own.server.transport("K7M4QX", {
      opened() {},
      heard() {},
      dropped: (outage) => own.told.push(outage),
    });
    await pass(0);
    own.sockets[0].happen("open");
    own.sockets[0].happen("message", "{}");
    return socket;
  };
  return own;
}

test.each([
  ["ready", { answer: READY }],
  ["ready", { answer: READY, isOnline: false }],
  ["too-old", { answer: answering(JSON.stringify({ protocol: PROTOCOL + 1 })) }],
  ["too-new", { answer: answering(JSON.stringify({ protocol: PROTOCOL - 1 })) }],
  ["no-server", { answer: answering("<h1>Not found</h1>") }],
  ["no-server", { answer: failing }],
  ["no-server", { answer: hanging }],
  ["offline", { answer: failing, isOnline: false }],
])("a probe finds %s (%#)", async (reach, options) => {
  const probing = device(options).server.probe();
  await pass(5000);
  expect(await probing).toBe(reach);
});

test.each([
  ["http://192.168.1.4:4173/rooms", "ws://192.168.1.4:4173/rooms/K7M4QX"],
  ["https://example.org/sets/rooms", "wss://example.org/sets/rooms/K7M4QX"],
])("the first socket for %s waits for no probe", async (url, address) => {
  const phone = device({ url });
  await phone.connect();
  expect([phone.sockets[0].address, phone.requests]).toEqual([address, 0]);
});

test.each([
  ["refuses", failing],
  ["is silent", hanging],
])(
  "while the server %s no socket is tried, and one is within a second of its return",
  async (_, answer) => {
    const phone = device({ answer });
    const socket = await phone.connect();
    phone.sockets[0].happen("close");
    socket.send("a pick");
    await pass(30_000);
    expect([phone.sockets.length, phone.told.at(-1)]).toEqual([1, "no-server"]);
    phone.answer = READY;
    await pass(1000);
    phone.sockets[1].happen("open");
    expect(phone.sockets[1].sent).toEqual([]);
  },
);

test("a new network gets a new socket at once, and so does a window that has slept", async () => {
  const phone = device();
  await phone.connect();
  phone.tell("awake");
  await pass(10);
  expect(phone.sockets).toHaveLength(1);
  vi.setSystemTime(Date.now() + 2 * PING_MS);
  for (const [index, news] of ["awake", "online"].entries()) {
    phone.tell(news);
    await pass(10);
    expect(phone.sockets).toHaveLength(index + 2);
  }
});

test("nothing is asked once it is closed", async () => {
  const phone = device({ answer: failing });
  const socket = await phone.connect();
  phone.sockets[0].happen("close");
  await pass(2000);
  socket.close();
  const { requests } = phone;
  phone.answer = READY;
  await pass(60_000);
  expect([phone.requests, phone.sockets.length, phone.watchers.size]).toEqual([requests, 1, 0]);
});
