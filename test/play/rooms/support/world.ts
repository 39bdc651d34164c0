// A referee and its phones, joined in memory. It needs fake timers, with `performance` among them.
import { vi } from "vitest";
import { seededRandom } from "../../../../src/engine/index.ts";
import { randomSeed } from "../../../../src/play/game/seeds.ts";
// Loaded ahead, so that a phone's own import of it takes no real time.
import "../../../../src/play/rooms/client/games.ts";
import { COUNTDOWN_MS } from "../../../../src/play/rooms/protocol.ts";
import { dismiss, Room, readHello } from "../../../../src/play/rooms/referee/index.ts";
import { Phone } from "./phone.ts";

/** How soon a connection that has dropped is tried again. */
export const RETRY_MS = 500;
const SERVER_EPOCH = 1_800_000_000_000;

export async function pass(milliseconds) {
  await vi.advanceTimersByTimeAsync(milliseconds);
}

export class World {
  /** Each room's events, by its code, as the server's disk has them. */
  files = new Map();
  rooms = new Map();
  wires = new Set();
  isUp = true;
  isDiskFull = false;

  /** A message takes from `delay[0]` to `delay[1]` ms, unless its phone's `net` says otherwise. */
  constructor({ seed = "world", delay = [5, 5] } = {}) {
    this.random = seededRandom(seed);
    this.delay = delay;
  }

  /** A phone that is in no room yet. Give it another's `browser` to make it a second window. */
  phone(options = {}) {
    const net = new Net(this, options.delay ?? this.delay);
    const phone = new Phone((code, listener) => net.connect(code, listener), options);
    return Object.assign(phone, { net });
  }

  /** Phones in one new room, the host first. */
  async gather(count, options = {}) {
    const phones = [];
    for (let i = 0; i < count; i++) {
      const phone = this.phone({ name: `Player ${i + 1}`, ...options });
      phones.push(i === 0 ? phone.open() : phone.visit(phones[0].code));
      await this.settle();
    }
    return phones;
  }

  /** Has the host start a game, and waits until its cards show. */
  async start(host, choice = undefined) {
    if (choice) host.client.send({ type: "choose", choice });
    host.client.send({ type: "start" });
    await this.settle();
    await pass(COUNTDOWN_MS);
  }

  /** Long enough to connect, or for a message and its answer. */
  async settle() {
    await pass(6 * this.delay[1] + 1);
    await vi.dynamicImportSettled();
    await pass(0);
  }

  /** Only the files are left. */
  kill() {
    this.isUp = false;
    for (const wire of [...this.wires]) wire.cut();
    for (const { stop } of this.rooms.values()) stop();
    this.rooms.clear();
  }

  restart() {
    this.isUp = true;
  }

  roomAt(code) {
    if (!this.rooms.has(code)) this.rooms.set(code, this.load(code));
    return this.rooms.get(code).room;
  }

  load(code) {
    let isAlive = true;
    const write = (events) => {
      if (this.isDiskFull || !isAlive) throw new Error("The disk takes nothing");
      this.files.set(code, events);
    };
    const surroundings = {
      append: (event) => write([...(this.files.get(code) ?? []), JSON.stringify(event)]),
      rewrite: (events) => write(events.map((event) => JSON.stringify(event))),
      now: () => SERVER_EPOCH + Math.round(performance.now()),
      after(milliseconds, act) {
        const timer = setTimeout(() => isAlive && act(), milliseconds);
        return () => clearTimeout(timer);
      },
      hash: (secret) => [...secret].reverse().join(""),
      drawSeed: async () => randomSeed(this.random),
    };
    const events = (this.files.get(code) ?? []).map((line) => JSON.parse(line));
    const stop = () => {
      isAlive = false;
    };
    return { room: new Room(surroundings, events), stop };
  }
}

/** One phone's network. */
class Net {
  isOnline = true;
  /** Every message that the phone has sent, and that it has been given. */
  sent = [];
  heard = [];
  /** May change a message on its way to the phone, or lose it by giving nothing. */
  tamper = (message) => message;

  constructor(world, delay) {
    Object.assign(this, { world, delay });
  }

  /** Both ends learn that the connection has gone, and what was on its way is lost. */
  drop() {
    this.wire?.cut();
  }

  /** The connection carries nothing more, and neither end is told. */
  stall() {
    if (this.wire) this.wire.isStalled = true;
  }

  goOffline() {
    this.isOnline = false;
    this.drop();
  }

  goOnline() {
    this.isOnline = true;
  }

  connect(code, listener) {
    let [wire, retry] = [];
    const attempt = () => {
      if (!this.isOnline || !this.world.isUp)
        return failed(this.isOnline ? "no-server" : "offline");
      wire = new Wire(this, code, { ...listener, dropped: failed });
      this.wire = wire;
    };
    const failed = (outage) => {
      retry = setTimeout(attempt, RETRY_MS);
      listener.dropped(outage);
    };
    const close = () => {
      clearTimeout(retry);
      wire?.hangUp();
    };
    retry = setTimeout(attempt);
    return {
      send: (text) => wire?.send(text),
      close,
      reconnect() {
        close();
        retry = setTimeout(attempt);
      },
    };
  }
}

/** One connection. Each way, it keeps its messages in order. */
class Wire {
  isOpen = false;
  isStalled = false;
  arrivals = { up: 0, down: 0 };

  constructor(net, code, listener) {
    Object.assign(this, { net, code, listener, world: net.world });
    this.world.wires.add(this);
    this.carry("up", () =>
      this.carry("down", () => {
        this.isOpen = !!this.listener;
        this.listener?.opened();
      }),
    );
  }

  connection = {
    send: (text) =>
      this.carry("down", () => {
        const message = this.listener && this.net.tamper(JSON.parse(text));
        if (!message) return;
        this.net.heard.push(message);
        this.listener.heard(JSON.stringify(message));
      }),
    close: () => this.carry("down", () => this.cut()),
  };

  send(text) {
    if (!this.isOpen) return;
    this.net.sent.push(JSON.parse(text));
    this.carry("up", () => (this.visit ? this.visit.hear(text) : this.greet(text)));
  }

  /** What has been sent still arrives. */
  hangUp() {
    [this.listener, this.isOpen] = [undefined, false];
    this.carry("up", () => this.cut());
  }

  cut() {
    if (!this.world.wires.delete(this)) return;
    this.isOpen = false;
    if (this.world.isUp) this.visit?.drop();
    this.listener?.dropped();
  }

  greet(text) {
    const hello = readHello(text);
    if (typeof hello === "string") dismiss(this.connection, hello);
    else if (hello) this.visit = this.world.roomAt(this.code).join(this.connection, hello);
  }

  carry(way, arrive) {
    const [least, most] = this.net.delay;
    const now = performance.now();
    const at = Math.max(this.arrivals[way], now + least + this.world.random(most - least + 1));
    this.arrivals[way] = at;
    setTimeout(() => this.world.wires.has(this) && !this.isStalled && arrive(), at - now);
  }
}
