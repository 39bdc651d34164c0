import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { range, SET_MODE_NAMES, seededRandom } from "../../../../src/engine/index.ts";
import { MAX_MESSAGE_BYTES } from "../../../../src/play/rooms/protocol.ts";
import { tryAgain } from "../../../../src/play/rummy/foresight.ts";
import { rummyOptions } from "../../../../src/play/rummy/options.ts";
import { advance, aMiss, CLASSIC, logOf, stateOf, tableOf } from "../../support/games.ts";
import { anyMove } from "../../support/timed.ts";
import { pass, RETRY_MS, World } from "../support/world.ts";

const MARKET = rummyOptions("market");
const FORESIGHT = rummyOptions("foresight");
const STRICT = { ...CLASSIC, strict: true };
const EVERY_MODE = [
  ...SET_MODE_NAMES.map((mode) => ({ game: "set", mode })),
  ...[STRICT, rummyOptions(13), MARKET, FORESIGHT],
];
/** Long enough for a move to be sent and answered, or for a phone to come back. */
const A_MOMENT = 300;
const A_RETURN = RETRY_MS + A_MOMENT;

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

async function race(options, world = new World()) {
  const [host, guest] = await world.gather(2);
  await world.start(host, { way: "race", options });
  return { world, host, guest };
}

const sessionOf = (phone) => phone.game.session.value;
const standingOf = (phone, seat) => phone.game.view.value.standings[seat];
const movesSent = (phone) => phone.net.sent.filter(({ type }) => type === "moves");
const serversLog = (world, phone) =>
  world.roomAt(phone.code).hall.state.game.books[phone.game.seat].events;

async function play(phone, moves = Number.POSITIVE_INFINITY) {
  for (let i = 0; i < moves && !phone.game.hasEnded.value; i++) {
    expect(sessionOf(phone).play(anyMove(sessionOf(phone)))).toBeUndefined();
    await pass(A_MOMENT);
  }
}

async function reload(world, phone) {
  phone.reload();
  await world.settle();
  await pass(A_MOMENT);
}

describe("a race", () => {
  it.each(EVERY_MODE)("is played to its end in %j, over a drop and a reload", async (options) => {
    const { world, host, guest } = await race(options);
    await play(guest, 1);
    guest.net.goOffline();
    await play(guest, 1);
    const log = logOf(sessionOf(guest));
    await reload(world, guest);
    guest.net.goOnline();
    await pass(A_RETURN);
    await world.settle();
    expect(logOf(sessionOf(guest))).toEqual(log);

    await play(guest);
    const { tally, elapsed } = stateOf(sessionOf(guest)).result;
    expect(standingOf(host, 1)).toMatchObject({ state: "finished", tally, elapsed });
    expect(host.game.view.value.isOver).toBe(false);
    await play(host);
    expect(guest.game.view.value.isOver).toBe(true);
    expect(guest.stored).toHaveLength(1);
    expect(guest.browser.keys("slot:")).toEqual([]);
    expect(guest.net.heard.filter(({ type }) => type === "refused")).toEqual([]);
  });

  it("gives a watcher the standings and no cards", async () => {
    const { world, host } = await race(CLASSIC);
    const watcher = world.phone().visit(host.code);
    await world.settle();
    await play(host, 2);
    expect(standingOf(watcher, 0).progress.count).toBe(2);
    expect([sessionOf(watcher), watcher.game.toSave()]).toEqual([undefined, undefined]);
  });

  it("lets a racer give up, and the others go on", async () => {
    const { host, guest } = await race(CLASSIC);
    sessionOf(guest).play({ type: "giveUp" });
    await pass(A_MOMENT);
    expect(standingOf(host, 1).state).toBe("gaveUp");
    expect([guest, host].map(({ game }) => game.hasEnded.value)).toEqual([true, false]);
  });
});

describe("its clock", () => {
  it("starts when the countdown ends", async () => {
    const world = new World();
    const [host] = await world.gather(2);
    host.client.send({ type: "choose", choice: { way: "race", options: CLASSIC } });
    host.client.send({ type: "start" });
    await world.settle();
    const seen = () => [host.game.countdown.value, sessionOf(host).isRunning.value];
    expect(seen()).toEqual([3, false]);
    await pass(2000);
    expect([...seen(), sessionOf(host).elapsed()]).toEqual([1, false, 0]);
    await pass(6000);
    expect(seen()).toEqual([0, true]);
    expect(sessionOf(host).elapsed()).toBe(host.game.elapsed());
    expect(host.game.elapsed()).toBeCloseTo(5000, -2);
  });

  it("is caught up after a sleep, and keeps its penalties", async () => {
    const { host } = await race(STRICT);
    sessionOf(host).play({ type: "miss", cards: aMiss(sessionOf(host)) });
    host.game.sync(host.game.view.value, 60_000);
    expect(sessionOf(host).elapsed()).toBe(70_000);
    host.game.sync(host.game.view.value, 59_000);
    expect(sessionOf(host).elapsed()).toBe(70_000);
  });

  it("counts a sleep with no network, in which only the date goes on", async () => {
    const { host } = await race(STRICT);
    sessionOf(host).play({ type: "miss", cards: aMiss(sessionOf(host)) });
    host.net.goOffline();
    vi.setSystemTime(Date.now() + 60_000);
    await pass(RETRY_MS);
    await play(host, 1);
    expect(logOf(sessionOf(host))[1].at).toBeGreaterThan(70_000);
  });

  it.each([3_600_000, 4000, -3_600_000])(
    "costs no move if the date is set by %i ms with no network",
    async (jump) => {
      const { world, host, guest } = await race(STRICT);
      await play(host, 1);
      host.net.goOffline();
      vi.setSystemTime(Date.now() + jump);
      await pass(RETRY_MS);
      await play(host, 1);
      sessionOf(host).play({ type: "miss", cards: aMiss(sessionOf(host)) });
      await play(host, 1);
      host.net.goOnline();
      await pass(A_RETURN);
      await play(host, 1);
      expect(serversLog(world, host)).toHaveLength(5);
      expect(logOf(sessionOf(host))).toEqual(serversLog(world, host));
      expect(host.net.heard.filter(({ type }) => type === "refused")).toEqual([]);
      expect(sessionOf(host).elapsed()).toBeCloseTo(guest.game.elapsed() + 10_000, -2);
    },
  );

  it("has run on over a reload, penalties and all", async () => {
    const { world, host } = await race(STRICT);
    sessionOf(host).play({ type: "miss", cards: aMiss(sessionOf(host)) });
    await pass(30_000);
    await reload(world, host);
    expect(sessionOf(host).elapsed()).toBe(host.game.elapsed() + 10_000);
    expect(host.game.elapsed()).toBeGreaterThan(30_000);
  });
});

describe("its moves", () => {
  it("are sent after the tap, and a selection is not", async () => {
    const { host } = await race(CLASSIC);
    sessionOf(host).tap(tableOf(sessionOf(host))[0]);
    await pass(A_MOMENT);
    advance(sessionOf(host));
    expect(movesSent(host)).toEqual([]);
    await pass(A_MOMENT);
    expect(movesSent(host)).toMatchObject([{ from: 0, events: logOf(sessionOf(host)) }]);
  });

  it.each([
    ["while it is live", false],
    ["offline, before a reload", true],
  ])("are shortened by an undo made %s", async (_, isOffline) => {
    const { world, host } = await race(MARKET);
    while (!stateOf(sessionOf(host)).canUndo) await play(host, 1);
    const before = logOf(sessionOf(host));
    if (isOffline) host.net.goOffline();
    sessionOf(host).undo();
    await pass(A_MOMENT);
    host.net.goOnline();
    if (isOffline) await reload(world, host);
    expect(serversLog(world, host)).toEqual(before.slice(0, -1));
    expect(logOf(sessionOf(host))).toEqual(before.slice(0, -1));
  });

  it("keep Foresight's lost tries through Undo, and its plan through a reload", async () => {
    const { world, host, guest } = await race(FORESIGHT);
    const plan = [{ type: "leave", cards: [7] }];
    await play(host, 2);
    sessionOf(host).play({ type: "missedPar" });
    await pass(A_MOMENT);
    tryAgain(sessionOf(host));
    sessionOf(host).setPlan(plan);
    await play(host, 1);
    await reload(world, host);
    expect(serversLog(world, host).map(({ type }) => type)).toEqual(["missedPar", "roll"]);
    expect(standingOf(guest, 0).tally.tries).toBe(2);
    expect(host.game.toSave().plan).toEqual(plan);
  });

  it("go in several messages, each in its turn, when there are many", async () => {
    const { world, host } = await race(CLASSIC);
    const cards = aMiss(sessionOf(host));
    for (const _ of range(0, 900)) sessionOf(host).play({ type: "miss", cards });
    await pass(100);
    expect(movesSent(host)).toHaveLength(1);
    await pass(1000);
    const sizes = movesSent(host).map((message) => JSON.stringify(message).length);
    expect(sizes.length).toBeGreaterThan(2);
    expect(Math.max(...sizes)).toBeLessThan(MAX_MESSAGE_BYTES);
    expect(serversLog(world, host)).toEqual(logOf(sessionOf(host)));
  });

  it("are sent again, at leisure, until the server can save them", async () => {
    const { world, host } = await race(CLASSIC);
    world.isDiskFull = true;
    await play(host, 3);
    await pass(10_000);
    expect(movesSent(host).length).toBeLessThan(15);
    world.isDiskFull = false;
    await pass(1500);
    expect(serversLog(world, host)).toHaveLength(3);
    expect(logOf(sessionOf(host))).toHaveLength(3);
  });

  it("give way to the server's, if it will not have them", async () => {
    const { world, host } = await race(CLASSIC);
    await play(host, 1);
    sessionOf(host).play({ type: "hint", cards: [] });
    await pass(5000);
    await play(host, 1);
    await pass(1000);
    expect(serversLog(world, host).map(({ type }) => type)).toEqual(["pick", "pick"]);
    expect(logOf(sessionOf(host))).toEqual(serversLog(world, host));
  });

  it("follow those that another window has made since", async () => {
    const { world, host } = await race(CLASSIC);
    await play(host, 1);
    const other = world.phone({ browser: host.browser }).visit(host.code);
    await world.settle();
    await play(other, 2);
    host.client.rejoin();
    await world.settle();
    await pass(A_MOMENT);
    expect(logOf(sessionOf(host))).toHaveLength(3);
    expect(serversLog(world, host)).toHaveLength(3);
  });

  it.each(range(0, 12))("all arrive once, whatever is lost on the way (%i)", async (n) => {
    const random = seededRandom(`faults${n}`);
    const options = [STRICT, MARKET, FORESIGHT][n % 3];
    const { world, host } = await race(options, new World({ seed: `S${n}`, delay: [5, 150] }));
    const faults = [
      () => host.net.drop(),
      () => host.net.stall(),
      () => sessionOf(host).undo(),
      () => sessionOf(host).undo(),
      () => [world.kill(), world.restart()],
    ];
    while (!host.game.hasEnded.value) {
      sessionOf(host).play(anyMove(sessionOf(host)));
      await pass(random(400));
      faults[random(10)]?.();
    }
    const log = logOf(sessionOf(host));
    await pass(20_000);
    expect(serversLog(world, host)).toEqual(log);
    expect(logOf(sessionOf(host))).toEqual(log);
    expect(host.net.heard.filter(({ type }) => type === "refused")).toEqual([]);
  });
});

describe("the host's End", () => {
  const types = (phone) => phone.game.toSave().log.map(({ type }) => type);

  it("stops a racer at the last move that the server had", async () => {
    const { world, host, guest } = await race(CLASSIC);
    await play(guest, 2);
    host.client.send({ type: "end", game: 1 });
    advance(sessionOf(guest));
    await pass(A_MOMENT);
    expect(types(guest)).toEqual(["pick", "pick", "giveUp"]);
    expect(logOf(sessionOf(guest))).toEqual(serversLog(world, guest));
  });

  it("is final for a racer who was away, and played on", async () => {
    const { world, host, guest } = await race(CLASSIC);
    await play(guest, 1);
    guest.net.goOffline();
    host.client.send({ type: "end", game: 1 });
    await play(guest, 3);
    guest.net.goOnline();
    await pass(A_RETURN);
    expect(types(guest)).toEqual(["pick", "giveUp"]);
    expect(logOf(sessionOf(guest))).toEqual(serversLog(world, guest));
    expect(guest.stored).toHaveLength(1);
  });
});
