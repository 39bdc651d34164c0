import { describe, expect, it, vi } from "vitest";
import { range } from "../../../../src/engine/index.ts";
import { COUNTDOWN_MS } from "../../../../src/play/rooms/protocol.ts";
import { SUMMARY_AFTER } from "../../../../src/play/rooms/referee/journal.ts";
import { BACK_SOON_MS } from "../../../../src/play/rooms/referee/starter.ts";
import { CLASSIC } from "../../support/games.ts";
import { pass, race, roomOf, Stage, table, useFakeTime } from "./stage.ts";

useFakeTime();

const winsIn = ({ room }) => room.members.map(({ wins }) => wins);
const playersOf = ({ game }) => game.players.map(({ id }) => id);
const end = (host) => host.send("end", { game: host.game.number });
const ready = (phone, isReady = true) => phone.send("ready", { game: phone.game.number, isReady });

async function afterAGame(count) {
  const stage = new Stage();
  const phones = stage.fill(count);
  await stage.begin();
  end(phones[0]);
  return [stage, ...phones];
}

describe("starting", () => {
  it("deals in those who are here and not watching, with their waits", async () => {
    const [, host, b, away, d] = roomOf(0, 0, 0, 0);
    away.drop();
    host.send("watch", { isWatching: true }).send("wait", { member: d.id, wait: 10 }).send("start");
    await pass(0);
    expect(b.last("room").clock).toBe(-COUNTDOWN_MS);
    expect(b.game).toMatchObject({
      number: 1,
      isOver: false,
      players: [
        { id: b.id, wait: 0 },
        { id: d.id, wait: 10 },
      ],
    });
  });

  it.each([
    [1, table(), ["too-few"]],
    [1, race(CLASSIC), ["too-few"]],
    [8, table(), []],
    [9, table(), ["too-many"]],
    [40, race(CLASSIC), []],
  ])("with %i players at %j is refused as %j", async (count, choice, refusals) => {
    const stage = new Stage();
    const [host] = stage.fill(count);
    await stage.begin(choice);
    expect(host.refusals).toEqual(refusals);
    expect(host.game?.players.length).toBe(refusals.length > 0 ? undefined : count);
  });

  it.each([table("puzzle"), race({ game: "rummy", mode: "market", ranks: 99 })])(
    "can't be of a game that there is not, as %j",
    (choice) => {
      const [, host] = roomOf(0, 0);
      expect(host.send("choose", { choice }).refusals).toEqual(["illegal"]);
    },
  );

  it("is once for a double tap, while the seed is drawn or in the countdown", async () => {
    const [stage, host] = roomOf(0, 0);
    stage.drawSeed = vi.fn(() => new Promise((resolve) => setTimeout(resolve, 500, "SLOW")));
    host.send("start").send("start");
    await pass(600);
    host.send("start");
    await pass(COUNTDOWN_MS);
    expect([host.game.number, host.game.seed, host.refusals]).toEqual([1, "SLOW", []]);
    expect(stage.drawSeed).toHaveBeenCalledTimes(1);
    expect(host.send("start").refusals).toEqual(["in-game"]);
  });

  it("keeps to the game that the seed is drawn for, and counts the players again", async () => {
    const [, host, b] = roomOf(0, 0);
    host.send("start").send("choose", { choice: table("sprint") });
    b.drop();
    await pass(0);
    expect([host.refusals, host.game]).toEqual([["in-game", "too-few"], undefined]);
  });

  it("can be tried again if no seed came", async () => {
    const [stage, host] = roomOf(0, 0);
    stage.drawSeed = vi.fn().mockRejectedValueOnce(new Error()).mockResolvedValue("AGAIN");
    await stage.begin();
    await stage.begin();
    expect([host.refusals, host.game.seed]).toEqual([["not-saved"], "AGAIN"]);
  });

  it("has whoever comes in the countdown watch, and play the next", async () => {
    const [stage, host] = roomOf(0, 0);
    host.send("start");
    await pass(1000);
    const late = stage.join();
    expect([late.last("welcome").clock, late.seat, late.me.isWatching]).toEqual([-2000, -1, false]);
    await pass(2000);
    await host.score();
    expect(late.points).toEqual([1, 0]);
    end(host);
    await stage.begin();
    expect(playersOf(late)).toEqual([0, 1, 2]);
  });
});

describe("a rematch", () => {
  it("starts once every player is ready, and clears the marks", async () => {
    const [, a, b, watcher] = await afterAGame(3);
    watcher.send("watch", { isWatching: true });
    ready(a);
    ready(a, false);
    ready(b);
    await pass(10_000);
    expect(a.room.members.map(({ isReady }) => isReady)).toEqual([false, true, false]);
    ready(a);
    await pass(0);
    expect([a.game.number, playersOf(a)]).toEqual([2, [0, 1]]);
    b.send("ready", { game: 1, isReady: true }).send("ready", { game: 2, isReady: true });
    expect([a.room.members.some(({ isReady }) => isReady), b.refusals]).toEqual([false, []]);
  });

  it.each([
    ["leaves", (c) => c.send("leave")],
    ["watches", (c) => c.send("watch", { isWatching: true })],
    ["is removed", (c, host) => host.send("remove", { member: c.id })],
  ])("starts when the last who is not ready %s", async (_, go) => {
    const [, a, b, c] = await afterAGame(3);
    for (const phone of [a, b]) ready(phone);
    go(c, a);
    await pass(0);
    expect([a.game.number, playersOf(a)]).toEqual([2, [0, 1]]);
  });

  it("waits out a reload, and no longer", async () => {
    const [, a, b, c] = await afterAGame(3);
    for (const phone of [a, b]) ready(phone);
    c.drop();
    await pass(BACK_SOON_MS - 100);
    c.connect();
    await pass(10_000);
    expect(a.game.number).toBe(1);
    c.drop();
    await pass(BACK_SOON_MS + 1500);
    expect([a.game.number, playersOf(a)]).toEqual([2, [0, 1]]);
  });

  it("does not start with the first two who are back after a restart", async () => {
    const [stage, a, b, c] = await afterAGame(3);
    for (const phone of [a, b]) ready(phone);
    stage.restart();
    for (const phone of [a, b, c]) {
      phone.connect();
      await pass(1000);
    }
    ready(c);
    await pass(0);
    expect([a.game.number, playersOf(a)]).toEqual([2, [0, 1, 2]]);
  });

  it("waits for a second player, and tells the last to be ready if there are too many", async () => {
    const [stage, a, b] = await afterAGame(2);
    b.send("leave");
    ready(a);
    await pass(10_000);
    expect([a.game.number, a.refusals]).toEqual([1, []]);
    const others = stage.fill(8);
    for (const phone of others) ready(phone);
    expect(others.flatMap(({ refusals }) => refusals)).toEqual(["too-many"]);
  });
});

describe("the end of a game", () => {
  it("follows its last move, and counts a win", async () => {
    const [stage, a, b] = roomOf(0, 0);
    await stage.begin(table("sprint"));
    await b.playOut();
    expect(a.heard.slice(-2).map(({ type }) => type)).toEqual(["event", "room"]);
    expect([a.points, winsIn(a)]).toEqual([
      [0, 10],
      [0, 1],
    ]);
  });

  it("by the host's order is in the log, and a tie is shared", async () => {
    const [stage, a, b] = roomOf(0, 0, 0);
    await stage.begin();
    for (const phone of [a, b]) await phone.score();
    await pass(500);
    end(end(a));
    expect(b.log.slice(2)).toEqual([{ type: "giveUp", at: 2500 }]);
    expect([b.game.isOver, winsIn(b), a.refusals]).toEqual([true, [1, 1, 0], []]);
  });

  it.each([table(), race(CLASSIC)])("of %j with nothing played is nobody's win", async (choice) => {
    const [, a] = roomOf(0, 0);
    a.send("choose", { choice }).send("start");
    await pass(0);
    expect([end(a).game.isOver, winsIn(a)]).toEqual([true, [0, 0]]);
  });

  it("is not ordered by a late word about the game before", async () => {
    const [stage, a] = await afterAGame(2);
    await stage.begin();
    expect(a.send("end", { game: 1 }).game).toMatchObject({ number: 2, isOver: false });
  });

  it.each([table(), race(CLASSIC)])(
    "of %j comes when its players have all left",
    async (choice) => {
      const [stage, a, b] = roomOf(0, 0);
      await stage.begin(choice);
      const watcher = stage.join();
      a.send("leave");
      expect([watcher.game.isOver, playersOf(watcher)]).toEqual([false, [0, 1]]);
      b.send("leave");
      expect([watcher.game.isOver, watcher.room.host]).toEqual([true, watcher.id]);
    },
  );

  it("reaches a phone that was locked, however many games have followed", async () => {
    const [stage, a, , locked] = roomOf(0, 0, 0);
    await stage.begin(table("sprint"));
    await locked.score();
    locked.drop();
    await a.playOut();
    const first = { game: a.game, log: a.log };
    for (const _ of range(0, 30)) {
      await stage.begin();
      end(a);
    }
    stage.restart();
    expect(locked.connect().last("welcome").missed).toEqual([first]);
    expect(locked.connect({ stored: 1 }).last("welcome").missed).toEqual([]);
    expect(stage.saved.games.map(({ view }) => view.number)).toEqual([1, 29, 30, 31]);
  });
});

describe("the room's file", () => {
  it("gives the same room, with everyone away and the clock carrying on", async () => {
    const [stage, a, b, c] = await afterAGame(3);
    a.send("door", { isClosed: true }).send("wait", { member: c.id, wait: 5 });
    await stage.begin(table("chain"));
    await b.score(1234);
    const { room, log } = b;
    stage.restart();
    await pass(4000);
    const members = room.members.map((member) => ({ ...member, isAway: member.id !== b.id }));
    expect(b.connect({ stored: 1 }).last("welcome")).toEqual({
      type: "welcome",
      you: b.id,
      room: { ...room, members },
      clock: 5234,
      log,
      missed: [],
    });
    await b.playOut();
    expect(winsIn(b)).toEqual([0, 1, 0]);
  });

  it("is refused if it tells of moves that could not have been made", async () => {
    const [stage, a] = roomOf(0, 0);
    await stage.begin();
    await a.score();
    stage.lines.push(stage.lines.at(-1).replace('"from":0', '"from":1'));
    expect(() => stage.build()).toThrow("card-not-on-table");
  });

  it("changes nothing, and tells only the sender, while it can't be written", async () => {
    const [stage, a, b] = roomOf(0, 0);
    await stage.begin();
    const [heard, { room }] = [b.heard.length, b];
    stage.isDiskFull = true;
    a.send("rename", { name: "Ann" }).send("door", { isClosed: true });
    end(a).send("remove", { member: b.id }).send("leave").pick(a.picks[0], 100);
    await pass(1000);
    expect(a.refusals).toEqual(Array(6).fill("not-saved"));
    expect([stage.join().ending, b.heard.length]).toEqual(["not-saved", heard]);
    expect(b.drop().connect().room).toEqual(room);
    stage.isDiskFull = false;
    await b.score();
    expect(a.points).toEqual([0, 1]);
  });

  it("stays short under one member's flood, while a game goes on to its end", async () => {
    const [stage, a, b, pest] = roomOf(0, 0, 0);
    await stage.begin(table("sprint"));
    let longest = 0;
    while (!a.game.isOver) {
      for (const i of range(0, SUMMARY_AFTER / 4)) pest.send("rename", { name: `Pest ${i}` });
      longest = Math.max(longest, stage.lines.length);
      await b.score();
    }
    expect(longest).toBeLessThanOrEqual(SUMMARY_AFTER + 2);
    const { room, log } = a;
    stage.restart();
    for (const phone of [a, b, pest]) phone.connect();
    expect([a.room, a.log, winsIn(a)]).toEqual([room, log, [0, 1, 0]]);
  });

  it("keeps who was removed and what was missed through a summary, even one that fails at first", async () => {
    const [stage, a, b, locked, removed] = roomOf(0, 0, 0, 0);
    await stage.begin();
    locked.drop();
    end(a).send("remove", { member: removed.id });
    await stage.begin(race(CLASSIC));
    while (stage.lines.length < SUMMARY_AFTER) b.send("rename", { name: `${stage.lines.length}` });
    stage.isDiskFull = true;
    expect(b.send("rename", { name: "Bo" }).refusals).toEqual(["not-saved"]);
    stage.isDiskFull = false;
    b.send("rename", { name: "Bo" });
    expect(stage.lines).toHaveLength(2);
    stage.restart();
    expect(removed.connect().ending).toBe("removed");
    expect(locked.connect().last("welcome").missed).toMatchObject([{ game: { number: 1 } }]);
    expect(stage.join()).toMatchObject({ id: 4, game: a.game });
  });
});
