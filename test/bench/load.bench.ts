// A real server under load, over loopback. LOAD_ROOMS=50 makes it small.
import { readdirSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, onTestFinished, test, vi } from "vitest";
import { range } from "../../src/engine/index.ts";
import { COUNTDOWN_MS, MAX_GRACE_MS } from "../../src/play/rooms/protocol.ts";
import { SetMatch } from "../../src/play/set/match.ts";
import { LIMITS } from "../../src/server/rooms/limits.ts";
import { startCommand } from "../e2e/support/command.ts";
import { codeOf, Phone } from "../server/phone.ts";

const ROOMS = Number(process.env.LOAD_ROOMS ?? 1000);
const PASSING_ROOMS = 10 * ROOMS;
/** These come and go first, since compiling the code that does so takes memory once. */
const WARMING_ROOMS = 2 * ROOMS;
const SEATS = 4;
const ROOMS_AN_ADDRESS = 100;
const PROBE = new URL("load-probe.js", import.meta.url).href;
const MB = 1e6;

/** A phone that can time a table's events as they arrive. */
class TimedPhone extends Phone {
  hear(message) {
    if (this.onEvent && message.type === "event") this.onEvent(message.event);
    else super.hear(message);
  }
}

async function openRoom(command, number, seats) {
  const address = Math.floor(number / ROOMS_AN_ADDRESS);
  const headers = { "x-forwarded-for": `2001:db8:${address}::1` };
  const phones = [];
  for (const seat of range(0, seats)) {
    const phone = new TimedPhone(command.url, codeOf(number), headers);
    phones.push(await phone.hello({ opens: seat === 0, name: `Player ${seat + 1}` }));
    expect(phone.outcome).toBe("welcome");
  }
  return phones;
}

/** Deals Classic at one table, and gives its first finds. */
async function startGame(phones, number, finds) {
  const [host] = phones;
  if (number > 1) host.send({ type: "end", game: number - 1 });
  host.send({ type: "start" });
  const { room } = await host.next((message) => message.room?.game?.number === number);
  const dealtAt = performance.now() + COUNTDOWN_MS;
  const match = new SetMatch("classic", room.game.seed);
  const picks = range(0, finds).map(() => {
    const cards = match.view().picks[0].map((card) => card.getCardIndex());
    match.apply({ type: "pick", cards });
    return cards;
  });
  return { phones, number, picks, dealtAt };
}

/**
 * Times each pick from its sending until the last of the room's phones has it. Half of them claim
 * to be as old as a claim may be, which leaves the server no rival to wait for. So nothing is
 * subtracted, and loopback and this process's own delays count against the server.
 */
async function play({ phones, number, picks, dealtAt }, startAt, everyMs, times, turn) {
  let table = { at: 0, shownAt: dealtAt };
  for (const [index, cards] of picks.entries()) {
    await sleep(startAt + index * everyMs - performance.now());
    const waits = (index + turn) % 2 === 0;
    const heard = phones.map(
      (phone) =>
        new Promise((resolve) => {
          phone.onEvent = (event) => resolve({ event, shownAt: performance.now() });
        }),
    );
    const sentAt = performance.now();
    const at = table.at + (waits ? Math.round(sentAt - table.shownAt) : 0);
    phones[index % SEATS].send({ type: "pick", game: number, table: index, cards, at });
    const { event, shownAt } = (await Promise.all(heard)).reduce((a, b) =>
      a.shownAt > b.shownAt ? a : b,
    );
    if (event.type !== "pick") throw new Error(`A find was judged a ${event.type}`);
    times[waits ? "with the wait" : "with no wait"].push(shownAt - sentAt);
    table = { at: event.at, shownAt };
  }
}

async function measure(command, rooms, { game, everyMs, finds }) {
  const games = await inTurn(rooms.length, (i) => startGame(rooms[i], game, finds));
  const from = performance.now() + COUNTDOWN_MS + 2 * MAX_GRACE_MS;
  const times = { "with no wait": [], "with the wait": [] };
  const [before] = await Promise.all([
    sleep(from - performance.now()).then(() => workOf(command)),
    ...games.map((each, i) => play(each, from + (everyMs * i) / ROOMS, everyMs, times, i)),
  ]);
  const took = performance.now() - from;
  const after = await workOf(command);
  const busy = (side) => Math.round((100 * (after[side] - before[side])) / took);
  return Object.entries(times).map(([measured, all]) => {
    const sorted = all.toSorted((a, b) => a - b);
    const at = (share) => Number(sorted[Math.ceil(share * all.length) - 1].toFixed(1));
    return {
      "picks/s": Math.round((1000 * ROOMS * finds) / took),
      measured,
      picks: all.length,
      p50: at(0.5),
      p99: at(0.99),
      max: at(1),
      "server, % of a core": busy("server"),
      "phones, %": busy("phones"),
    };
  });
}

/** Does `count` things, a few at a time. */
async function inTurn(count, act) {
  const results = [];
  let next = 0;
  async function work() {
    for (let i = next++; i < count; i = next++) results[i] = await act(i);
  }
  await Promise.all(range(0, 8).map(work));
  return results;
}

function probe(command, signal, answer) {
  const from = command.output.length;
  process.kill(command.pid, signal);
  return vi.waitFor(() => JSON.parse(command.output.slice(from).match(answer)[1]), 20_000);
}

const memoryOf = (command) => probe(command, "SIGUSR2", /memory (.*)\n/);

/** The processor's milliseconds so far. They show which side a slow pick was waiting for. */
async function workOf(command) {
  const inMs = ({ user, system }) => (user + system) / 1000;
  const phones = inMs(process.cpuUsage());
  return { phones, server: inMs(await probe(command, "SIGHUP", /cpu (.*)\n/)) };
}

/** Makes every room's file a day old, and waits for the server's own sweep. */
async function expireAll({ data }) {
  await sleep(LIMITS.idleMs + 1000);
  const then = new Date(Date.now() - LIMITS.unusedMs);
  for (const name of readdirSync(data)) utimesSync(join(data, name), then, then);
  const patience = { timeout: 2 * LIMITS.sweepMs, interval: 1000 };
  await vi.waitFor(() => expect(readdirSync(data).length).toBe(0), patience);
}

const hangUp = (phones) => Promise.all(phones.map((phone) => phone.hangUp()));

function comeAndGo(command, first, count) {
  return inTurn(count, async (i) => {
    const phones = await openRoom(command, first + i, 2);
    await startGame(phones, 1, 0);
    await hangUp(phones);
  });
}

test(`${ROOMS} rooms of four play, and ${PASSING_ROOMS} more come and go`, async () => {
  const node = ["--expose-gc", "--import", PROBE];
  const command = await startCommand({ flags: ["--proxy"], node });
  onTestFinished(command.stop);

  const rooms = await inTurn(ROOMS, (i) => openRoom(command, i, SEATS));
  // A pick every 3 s in each room, and then one every 3 s from each player.
  const byRoom = await measure(command, rooms, { game: 1, everyMs: 3000, finds: 10 });
  const byPlayer = await measure(command, rooms, { game: 2, everyMs: 3000 / SEATS, finds: 20 });
  console.log("From a pick to the last phone, in ms");
  console.table([...byRoom, ...byPlayer]);
  const playing = await memoryOf(command);

  await inTurn(ROOMS, (i) => hangUp(rooms[i]));
  await comeAndGo(command, ROOMS, WARMING_ROOMS);
  await expireAll(command);
  const before = await memoryOf(command);
  await comeAndGo(command, ROOMS + WARMING_ROOMS, PASSING_ROOMS);
  await expireAll(command);
  const after = await memoryOf(command);

  const inMb = (bytes) => Number((bytes / MB).toFixed(1));
  const row = ({ peak, rss, live, descriptors }) => ({
    "peak RSS so far": inMb(peak),
    RSS: inMb(rss),
    live: inMb(live),
    descriptors,
  });
  console.log("The server's memory, in MB");
  console.table({
    playing: row(playing),
    "those expired": row(before),
    [`${PASSING_ROOMS} more expired`]: row(after),
  });

  for (const [[{ p99, "picks/s": rate }], pickers] of [
    [byRoom, ROOMS],
    [byPlayer, SEATS * ROOMS],
  ]) {
    expect.soft(p99).toBeLessThanOrEqual(50);
    // A room waits for each answer, so a server that fell behind would be given less to do.
    expect.soft(rate).toBeGreaterThan((0.95 * pickers) / 3);
  }
  expect(playing.peak).toBeLessThanOrEqual(300 * MB);
  // At full size, that is 100 bytes a room.
  expect(after.live - before.live).toBeLessThan(1 * MB);
  expect(after.descriptors).toBeLessThanOrEqual(before.descriptors);
  expect(command.output).not.toContain("sets-and-runs:");
});
