// A referee on fake timers, with a file in memory and phones that say only what a test tells them to.
import * as v from "valibot";
import { afterEach, beforeEach, expect, vi } from "vitest";
import { range } from "../../../../src/engine/index.ts";
import { replay } from "../../../../src/play/games/save.ts";
import { optionsOf } from "../../../../src/play/rooms/places.ts";
import {
  COUNTDOWN_MS,
  PROTOCOL,
  ServerMessageSchema,
} from "../../../../src/play/rooms/protocol.ts";
import { Room, RoomEventSchema } from "../../../../src/play/rooms/referee/index.ts";
import { RoomState } from "../../../../src/play/rooms/referee/state.ts";
import { indexesOf } from "../../../engine/helpers.ts";

export const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
export const table = (mode = "classic") => ({ way: "table", mode });
export const race = (options) => ({ way: "race", options });

export function useFakeTime() {
  beforeEach(() => void vi.useFakeTimers({ now: 1e12 }));
  afterEach(() => void vi.useRealTimers());
}

export class Stage {
  /** The room's file, a line for each event. */
  lines = [];
  phones = [];
  isDiskFull = false;
  seed = "S2";
  drawSeed = async () => this.seed;

  constructor() {
    this.room = this.build();
  }

  get events() {
    return this.lines.map((line) => v.parse(RoomEventSchema, JSON.parse(line)));
  }

  /** All that the file leads to. */
  get saved() {
    const state = new RoomState();
    for (const event of this.events) state.apply(event);
    return state.summary();
  }

  join(options = {}) {
    const phone = new Phone(this, { opens: this.phones.length === 0, ...options });
    this.phones.push(phone);
    return phone.connect();
  }

  fill(count) {
    return range(0, count).map(() => this.join());
  }

  /** The first phone starts a game, and its countdown passes. */
  async begin(choice = table()) {
    this.phones[0].send("choose", { choice }).send("start");
    await pass(COUNTDOWN_MS);
  }

  /** Every phone is left disconnected. */
  restart() {
    this.room.close();
    this.room = this.build();
  }

  build() {
    const write = (kept, events) => {
      if (this.isDiskFull) throw new Error("ENOSPC");
      this.lines = kept.concat(events.map((event) => JSON.stringify(event)));
    };
    const surroundings = {
      append: (event) => write(this.lines, [event]),
      rewrite: (events) => write([], events),
      now: () => Date.now(),
      after(ms, act) {
        const timer = setTimeout(act, ms);
        return () => clearTimeout(timer);
      },
      hash: (secret) => Buffer.from(secret).toString("base64"),
      drawSeed: (choice) => this.drawSeed(choice),
    };
    return new Room(surroundings, this.events);
  }
}

export class Phone {
  heard = [];
  /** The log that it has been told of: the table's, or its own in a race. */
  log = [];

  /** `trip` gives each round trip in milliseconds, or `Infinity` for a pong that never comes. */
  constructor(stage, { name = "", opens = false, trip = () => 0, secret = undefined }) {
    Object.assign(this, { stage, name, opens, trip });
    this.secret = secret ?? `secret${stage.phones.length}`.padEnd(32, "x");
  }

  connect({ stored = 0, site = undefined } = {}) {
    const { name, opens, secret } = this;
    const connection = {
      send: (text) => {
        const message = v.parse(ServerMessageSchema, JSON.parse(text));
        if (connection.isOpen && connection === this.connection) this.hear(message);
      },
      close: () => {
        connection.isOpen = false;
      },
      isOpen: true,
    };
    this.connection = connection;
    const hello = { type: "hello", protocol: PROTOCOL, secret, name, opens, stored };
    this.visit = this.stage.room.join(connection, hello, site);
    return this;
  }

  send(type, fields = {}) {
    this.visit?.hear(JSON.stringify({ type, ...fields }));
    return this;
  }

  drop() {
    this.connection.close();
    this.visit?.drop();
    return this;
  }

  all(type) {
    return this.heard.filter((message) => message.type === type);
  }

  last(type) {
    return this.heard.findLast((message) => message.type === type);
  }

  get isOpen() {
    return this.connection.isOpen;
  }

  get id() {
    return this.last("welcome").you;
  }

  get me() {
    return this.room.members.find(({ id }) => id === this.id);
  }

  get game() {
    return this.room.game;
  }

  get seat() {
    return this.game.players.findIndex(({ id }) => id === this.id);
  }

  get ending() {
    return this.last("ended")?.reason;
  }

  get refusals() {
    return this.all("refused").map(({ reason }) => reason);
  }

  /** One table, as this phone has been told of it. */
  get view() {
    const { game, log } = this;
    return replay({ options: optionsOf(game), seed: game.seed, log }).match.view();
  }

  get picks() {
    return this.view.picks.map(indexesOf);
  }

  get points() {
    return this.view.seats.map(({ points }) => points);
  }

  /** Picks `after` so long at the table that it has just been told of. That arrives a round trip later. */
  pick(cards, after, claim = after) {
    const finds = this.log.filter(({ type }) => type === "pick");
    const at = (finds.at(-1)?.at ?? 0) + claim;
    const fields = { game: this.game.number, table: finds.length, cards, at };
    setTimeout(() => this.send("pick", fields), after + this.trip());
  }

  /** Takes the first set, and waits until that has been decided. */
  async score(after = 1000) {
    const known = this.log.length;
    this.pick(this.picks[0], after);
    await this.hearsEventAfter(known);
  }

  async hearsEventAfter(known) {
    for (let turn = 0; this.log.length === known && turn < 200; turn++)
      await vi.advanceTimersToNextTimerAsync();
    expect(this.log.length).toBeGreaterThan(known);
  }

  async playOut() {
    while (!this.game.isOver) await this.score();
  }

  hear(message) {
    if (message.type === "ping") return this.answer(message);
    this.heard.push(message);
    if (message.room?.game?.number !== this.room?.game?.number && message.room) this.log = [];
    this.room = message.room ?? this.room;
    this.log = message.log ?? this.log;
    if (message.type === "standing")
      this.room = structuredClone({
        ...this.room,
        game: { ...this.game, standings: this.game.standings.with(message.seat, message.standing) },
      });
    if (message.type !== "event") return;
    expect(message.index).toBe(this.log.length);
    this.log = [...this.log, message.event];
  }

  answer({ ping }) {
    const trip = this.trip();
    if (trip < Infinity) setTimeout(() => this.send("pong", { ping }), trip);
  }
}

/** A room with phones whose round trips are these, as numbers or functions. */
export function roomOf(...trips) {
  const stage = new Stage();
  const phones = trips.map((trip) =>
    stage.join({ trip: typeof trip === "number" ? () => trip : trip }),
  );
  return [stage, ...phones];
}
