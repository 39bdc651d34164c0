// Close calls at one table, between two equally quick players of whom one has a slow link.
// CALLS=200 takes a smaller sample.
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { WebSocket } from "ws";
import { range, seededRandom } from "../../src/engine/index.ts";
import { replay } from "../../src/play/games/save.ts";
import { optionsOf } from "../../src/play/rooms/places.ts";
import { PROTOCOL } from "../../src/play/rooms/protocol.ts";
import { startCommand } from "../e2e/support/command.ts";
import { indexesOf } from "../engine/helpers.ts";
import { mean } from "../engine/set/duel.ts";
import { codeOf } from "../server/phone.ts";

const CALLS = Number(process.env.CALLS ?? 2000);
/** Every game of Classic has more sets than this. */
const CALLS_IN_A_ROOM = 20;
/** In a close call, both take this long to find the same set, and up to `SPREAD_MS` more. */
const FIND_MS = 600;
const SPREAD_MS = 400;
const FRAME_MS = 16;
const [NEAR, FAR] = [0, 1];

/** Passes each message on after a delay of its own, but never ahead of the one before. */
function lane(delay) {
  let last = Promise.resolve();
  return (deliver) => {
    last = Promise.all([last, sleep(delay())]).then(deliver);
    return last;
  };
}

/** A phone at the end of a link that takes `delay()` milliseconds each way. */
class Player {
  #heard = [];
  #wake = () => {};

  constructor(url, delay) {
    const down = lane(delay);
    this.up = lane(delay);
    this.socket = new WebSocket(url);
    this.socket.on("message", (data) => {
      const message = { ...JSON.parse(data), sentAt: performance.now() };
      down(() => {
        if (message.type === "ping") this.send({ type: "pong", ping: message.ping });
        else this.#heard.push(message);
        this.#wake();
      });
    });
    this.socket.on("close", () => down(() => this.#wake()));
  }

  /** Gives the moment at which it reached the server. */
  send(message) {
    return this.up(() => {
      this.socket.send(JSON.stringify(message));
      return performance.now();
    });
  }

  async join(secret, opens) {
    await once(this.socket, "open");
    this.send({ type: "hello", protocol: PROTOCOL, secret, name: "", opens, stored: 0 });
    await this.next(({ type }) => type === "welcome");
  }

  async next(isWanted) {
    for (;;) {
      const message = this.#heard.shift();
      if (message?.reason) throw new Error(`The server said ${message.reason}`);
      if (message && isWanted(message)) return message;
      if (message) continue;
      if (this.socket.readyState !== WebSocket.OPEN) throw new Error("The socket has closed");
      await new Promise((resolve) => {
        this.#wake = resolve;
      });
    }
  }

  /** Takes each table's first set after these times, and tells what came of each. */
  async play(times, random) {
    const { room, clock } = await this.next((message) => message.room?.game);
    const log = replay({ options: optionsOf(room.game), seed: room.game.seed, log: [] });
    await sleep(-clock);
    const calls = [];
    for (const [table, time] of times.entries()) {
      const cards = indexesOf(log.match.view().picks[0]);
      const pick = this.pick({ table, cards }, log.events().at(-1)?.at ?? 0, time, random);
      const { event, sentAt } = await this.next(({ type }) => type === "event");
      expect(log.append(event)).toBeUndefined();
      calls.push(pick.then((made) => ({ ...made, winner: event.seat, decidedAt: sentAt })));
    }
    return Promise.all(calls);
  }

  /** As on a phone, the time runs from a painted table, and the pick leaves after the tap's frame. */
  async pick(fields, dealtAt, time, random) {
    await sleep(FRAME_MS + random(FRAME_MS));
    const shownAt = performance.now();
    await sleep(time);
    const took = Math.round(performance.now() - shownAt);
    await sleep(FRAME_MS);
    const arrivedAt = await this.send({ type: "pick", game: 1, ...fields, at: dealtAt + took });
    return { took, arrivedAt };
  }
}

async function playRoom(command, number) {
  const random = seededRandom(`fairness ${number}`);
  // Each pair of times is played both ways round, so that chance favours neither player.
  const pairs = range(0, CALLS_IN_A_ROOM / 2).flatMap(() => {
    const pair = [FIND_MS + random(SPREAD_MS), FIND_MS + random(SPREAD_MS)];
    return [pair, pair.toReversed()];
  });
  await sleep(50 * number);
  const players = [];
  for (const delay of [() => 10, () => 100 + random(51)]) {
    const player = new Player(command.socketUrl(codeOf(number)), delay);
    await player.join(String(players.length).repeat(32), players.length === 0);
    players.push(player);
  }
  players[NEAR].send({ type: "start" });
  const timesOf = (seat) => pairs.map((pair) => pair[seat]);
  const played = await Promise.all(players.map((each, seat) => each.play(timesOf(seat), random)));
  for (const { socket } of players) socket.close();
  return pairs.map((_, i) => played.map((calls) => calls[i]));
}

it("shares close calls between a round trip of 250 ± 50 ms and one of 20 ms", async () => {
  const command = await startCommand();
  const rooms = range(0, Math.ceil(CALLS / CALLS_IN_A_ROOM));
  const played = Promise.all(rooms.map((number) => playRoom(command, number)));
  const calls = (await played.finally(() => command.stop())).flat();

  const percent = (test) => Number(((100 * calls.filter(test).length) / calls.length).toFixed(2));
  const won = (call) => call[call[NEAR].winner];
  const waits = calls.map((call) => won(call).decidedAt - won(call).arrivedAt);
  const share = percent(([{ winner }]) => winner === FAR);
  console.table({
    "close calls": calls.length,
    "won on the slow link, %": share,
    "if the first to arrive had won, %": percent(([near, far]) => far.arrivedAt < near.arrivedAt),
    "won by the slower player, %": percent((call) =>
      call.some((each) => each.took < won(call).took),
    ),
    "mean wait for the rival, ms": Math.round(mean(waits)),
    "longest wait, ms": Math.round(Math.max(...waits)),
  });
  expect(share).toBeGreaterThanOrEqual(45);
  expect(share).toBeLessThanOrEqual(55);
}, 240_000);
