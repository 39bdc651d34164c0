import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { GameClock } from "../../../../src/play/rooms/client/game-clock.ts";
import { awaitRetry } from "../../support/browser.ts";
import { logOf, move, race, sessionOf, TABLE } from "../support/players.ts";
import { pass, RETRY_MS, World } from "../support/world.ts";

const SPRINT = race({ game: "set", mode: "sprint" });
const HOUR = 3_600_000;

let world = new World();
beforeEach(() => {
  vi.useFakeTimers();
  world = new World({ delay: [20, 20] });
});
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

const comeBack = () => pass(RETRY_MS).then(() => world.settle());
const sentBy = ({ net }, type) => net.sent.filter((message) => message.type === type);
const typesIn = ({ log }) => log.map(({ type }) => type);

async function playing(choice, count = 2) {
  const phones = await world.gather(count);
  await world.start(phones[0], choice);
  return phones;
}

async function play(phone, moves = 1) {
  for (let i = 0; i < moves && !sessionOf(phone).state.value.result; i++) {
    move(phone);
    await pass(500);
  }
}

const finish = (phone) => play(phone, 100);

test("the countdown follows the reading that is furthest ahead", async () => {
  const clock = new GameClock(-3000);
  const seen = [];
  clock.countdown.subscribe((seconds) => seen.push([seconds, clock.elapsed()]));
  await pass(500);
  clock.sync(-2900);
  await pass(600);
  clock.sync(-900);
  await pass(5000);
  expect(seen).toEqual([
    [3, -3000],
    [2, -2000],
    [1, -900],
    [0, 0],
  ]);
});

test("someone who joins during the countdown watches, and stores nothing", async () => {
  const [host] = await world.gather(2);
  host.client.send({ type: "start" });
  await pass(1000);
  const late = world.phone().visit(host.code);
  await world.settle();
  expect([late.game.seat, late.game.countdown.value]).toEqual([undefined, 2]);
  await pass(2000);
  await finish(host);
  expect(logOf(late)).toEqual(logOf(host));
  expect([late.stored.length, host.stored.length]).toEqual([0, 1]);
});

describe.each([
  ["one table", TABLE],
  ["a race", SPRINT],
])("%s", (_, choice) => {
  test.each([HOUR, -HOUR])("is timed the same when a phone's date jumps by %i ms", async (jump) => {
    const [, guest] = await playing(choice);
    await play(guest);
    vi.setSystemTime(Date.now() + jump);
    guest.reload();
    await pass(1500);
    await play(guest);
    const [first, second] = logOf(guest);
    expect(Math.abs(second.at - first.at - 2000)).toBeLessThan(100);
    expect(guest.client.refusal.value).toBeUndefined();
  });

  test("goes on from the same move after an update of the server, and then of the app", async () => {
    const [, guest] = await playing(choice);
    await play(guest, 2);
    const before = logOf(guest);
    const { tamper } = guest.net;
    guest.net.tamper = () => ({ type: "ended", reason: "too-old" });
    world.kill();
    world.restart();
    await comeBack();
    expect([guest.client.ending.value, guest.stored]).toEqual(["too-old", []]);
    guest.net.tamper = tamper;
    guest.reload();
    await comeBack();
    expect([guest.game.seat, logOf(guest)]).toEqual([1, before]);
    await play(guest);
    expect(logOf(guest)).toHaveLength(3);
  });

  test("is kept as far as it went by someone who leaves", async () => {
    const [, guest] = await playing(choice);
    await play(guest, 2);
    guest.client.leave();
    await world.settle();
    expect(guest.stored.map(typesIn)).toEqual([["pick", "pick", "giveUp"]]);
  });

  test("is not written back after an erase", async () => {
    const [, guest] = await playing(choice);
    await play(guest, 2);
    await guest.library.erase();
    await pass(5000);
    expect([...guest.browser.records.keys()]).toEqual(["erased"]);
  });

  test("reaches a phone that was away for its end and the next game, and only once", async () => {
    const [host, , away] = await playing(choice, 3);
    await play(away);
    away.client.close();
    host.client.send({ type: "end", game: 1 });
    await world.settle();
    await world.start(host);
    for (let visit = 0; visit < 2; visit++) {
      away.reload();
      await world.settle();
    }
    expect(away.stored.map(typesIn)).toEqual([["pick", "giveUp"]]);
    expect(sentBy(away, "hello").map(({ stored }) => stored)).toEqual([0, 0, 1]);
  });

  test("is not noted as stored until storage has it", async () => {
    const [host, guest] = await playing(choice);
    await play(guest);
    guest.library.store.fault = "full";
    host.client.send({ type: "end", game: 1 });
    await world.settle();
    guest.net.drop();
    await comeBack();
    guest.library.store.recover();
    await awaitRetry();
    guest.net.drop();
    await comeBack();
    expect(sentBy(guest, "hello").map(({ stored }) => stored)).toEqual([0, 0, 1]);
    expect(guest.stored).toHaveLength(1);
  });
});

describe("a drop in mid-pick", () => {
  test.each([
    ["before the pick arrives", 10, 0],
    ["before its answer does", 30, 1],
  ])("%s: it is never sent again", async (_, after, picks) => {
    const [host, guest] = await playing(TABLE);
    move(guest);
    await pass(after);
    guest.net.drop();
    move(guest);
    await comeBack();
    expect(sentBy(guest, "pick")).toHaveLength(1);
    expect([logOf(guest).length, logOf(host).length]).toEqual([picks, picks]);
    await play(guest);
    expect(logOf(host)).toHaveLength(picks + 1);
  });
});

test("a gap in the table's events is filled by a new welcome", async () => {
  const [host, guest] = await playing(TABLE);
  guest.net.tamper = (message) => (message.index === 0 ? undefined : message);
  await play(host, 2);
  expect(logOf(guest)).toEqual(logOf(host));
  expect(sentBy(guest, "hello")).toHaveLength(2);
});

test("a game that can't be replayed is from another version, and is not asked for again", async () => {
  const [host, guest] = await playing(TABLE);
  await play(host);
  guest.net.tamper = (message) =>
    message.log ? { ...message, log: [...message.log, ...message.log] } : message;
  guest.net.drop();
  await pass(10_000);
  expect([guest.client.ending.value, sentBy(guest, "hello").length]).toEqual(["too-old", 2]);
});

describe("a race", () => {
  const setsOf = (phone, seat) => phone.game.view.value.standings[seat].tally.sets;

  test("keeps moves that were made with no network, though the window is closed", async () => {
    const [host, guest] = await playing(SPRINT);
    guest.net.goOffline();
    await play(guest, 3);
    guest.client.close();
    world.phone({ browser: guest.browser }).visit(host.code);
    await pass(1000);
    expect(setsOf(host, 1)).toBe(3);
  });

  test("is stored once it is run, and gains its places when the others finish", async () => {
    const [host, guest] = await playing(SPRINT);
    await finish(guest);
    expect(guest.stored.map(({ lineup }) => lineup.places)).toEqual([undefined]);
    await finish(host);
    expect(guest.stored.map(({ lineup }) => lineup.places)).toEqual([[2, 1]]);
  });

  test("goes on in whichever window has the seat", async () => {
    const [host, older] = await playing(SPRINT);
    await play(older);
    const newer = world.phone({ browser: older.browser }).visit(host.code);
    await pass(1000);
    await play(newer);
    older.client.rejoin();
    await pass(1000);
    await play(older);
    expect([setsOf(host, 1), newer.game]).toEqual([3, undefined]);
  });
});
