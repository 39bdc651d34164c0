import { describe, expect, it } from "vitest";
import { LOCK_OUT_MS, range, seededRandom } from "../../../../src/engine/index.ts";
import { CONTEST_MODES } from "../../../../src/play/contest/options.ts";
import { MAX_GRACE_MS } from "../../../../src/play/rooms/protocol.ts";
import { MOST_MISSES, STRAGGLE_MS } from "../../../../src/play/rooms/referee/arbiter.ts";
import { DRAWING_MS } from "../../../../src/play/rooms/referee/link.ts";
import { indexesOf } from "../../../engine/helpers.ts";
import { start, viewOf } from "../../support/games.ts";
import { wrongPick } from "../../support/set.ts";
import { pass, roomOf, table, useFakeTime } from "./stage.ts";

useFakeTime();

const shared = (a, b) => a.filter((card) => b.includes(card)).length;
/** Two picks with so many cards in common. */
const pairIn = (picks, common) =>
  picks.flatMap((a) => picks.map((b) => [a, b])).find(([a, b]) => shared(a, b) === common);

/** Its first table has sets that overlap, and sets that don't. */
const SEED = range(0, 200)
  .map((i) => `PAIRS${i}`)
  .find((seed) => {
    const picks = viewOf(start({ game: "set", mode: "classic" }, seed)).picks.map(indexesOf);
    return pairIn(picks, 0) && pairIn(picks, 1);
  });

/** A game that has just been dealt, to phones whose links are well known. */
async function tableOf(...trips) {
  const [stage, ...phones] = roomOf(...trips);
  stage.seed = SEED;
  await pass(15_000);
  await stage.begin();
  return [stage, ...phones];
}

/** How long the next event takes to come. */
async function timeToEvent(phone) {
  const since = Date.now();
  await phone.hearsEventAfter(phone.log.length);
  return Date.now() - since;
}

describe("a close call", () => {
  it("goes to the quicker player, whose pick arrives later, and the other is told by how much", async () => {
    const [, near, far] = await tableOf(20, 250);
    const [cards] = near.picks;
    near.pick(cards, 2030);
    far.pick(cards, 2000);
    await pass(3000);
    expect(near.log).toEqual([{ type: "pick", cards, seat: 1, at: 2000 }]);
    expect(near.all("late")).toEqual([{ type: "late", game: 1, rival: { seat: 1, by: 30 } }]);
    expect([far.all("late"), near.points, near.view.seats[0].lockedUntil]).toEqual([[], [0, 1], 0]);
  });

  it("costs nothing for a pick that was on its way to cards that have gone", async () => {
    const [, near, far] = await tableOf(20, 250);
    near.pick(near.picks[0], 2000);
    far.pick(near.picks[0], 2200);
    await pass(3000);
    expect([far.last("late").rival, far.points]).toEqual([{ seat: 0, by: 200 }, [1, 0]]);
  });

  it.each([
    ["the same", 3, [1, 0]],
    ["overlapping", 1, [1, 0]],
    ["other", 0, [1, 1]],
  ])("in the same instant, of %s cards, scores each card once", async (_, common, points) => {
    const [, a, b] = await tableOf(50, 50);
    const pair = pairIn(a.picks, common);
    a.pick(pair[0], 1000);
    b.pick(pair[1], 1000);
    await pass(2000);
    expect([a.points, b.log, a.all("late")]).toEqual([points, a.log, []]);
    expect(b.all("late").map(({ rival }) => rival)).toEqual(common ? [{ seat: 0, by: 0 }] : []);
  });

  it("scores other cards that come after the table has changed, but not long after", async () => {
    for (const [trip, points] of [
      [250, [1, 1]],
      [STRAGGLE_MS + 500, [1, 0]],
    ]) {
      const [, near, far] = await tableOf(20, trip);
      const pair = pairIn(near.picks, 0);
      near.pick(pair[0], 1000);
      far.pick(pair[1], 1200);
      await pass(4000);
      expect([far.points, far.all("late").length]).toEqual([points, 1 - points[1]]);
    }
  });

  it("is timed from each new table, not from the start", async () => {
    const [, near, far] = await tableOf(20, 250);
    for (const _ of range(0, 5)) await near.score(1000);
    near.pick(near.picks[0], 705);
    far.pick(near.picks[0], 700);
    await pass(2000);
    expect(near.log.map(({ at }) => at)).toEqual([1000, 2000, 3000, 4000, 5000, 5700]);
    expect(near.points).toEqual([5, 1]);
  });

  it("goes to the quicker in 99 of 100, over a link that wavers", async () => {
    const random = seededRandom("waver");
    const [stage, near, far] = await tableOf(20, () => 200 + random(101));
    const wrongs = [];
    while (wrongs.length < 500) {
      if (near.game.isOver) await pass(500).then(() => stage.begin());
      const times = [1000 + 2 * random(50), 1001 + 2 * random(50)];
      const [cards] = near.picks;
      for (const phone of [near, far]) phone.pick(cards, times[phone.seat]);
      await near.hearsEventAfter(near.log.length);
      wrongs.push(times[near.log.at(-1).seat] !== Math.min(...times));
    }
    expect(wrongs.filter(Boolean).length).toBeLessThanOrEqual(5);
  });
});

describe("the wait for rivals", () => {
  it.each([
    ["a quick rival", [20, 20], 20, 22],
    ["a slow rival", [20, 250], 250, 270],
    ["the slowest of several", [20, 100, 250, 20], 250, 270],
    ["a very slow rival", [20, 900], 350, 350],
    ["nobody, if the picker is the slowest", [250, 20], 200, 200],
  ])("is for %s", async (_, trips, least, most) => {
    const [, picker] = await tableOf(...trips);
    picker.pick(picker.picks[0], 1000);
    const wait = (await timeToEvent(picker)) - 1000 - DRAWING_MS;
    expect(wait).toBeGreaterThanOrEqual(least);
    expect(wait).toBeLessThanOrEqual(most);
  });

  it("is not for a watcher, or one who is away, locked out, or has picked", async () => {
    const [stage, picker, away, locked, other] = await tableOf(0, 300, 300, 100);
    stage.join({ trip: () => 300 });
    away.drop();
    locked.pick(wrongPick(locked.view), 0);
    picker.pick(picker.picks[0], 1000);
    other.pick(picker.picks[0], 1001);
    await pass(500);
    expect(await timeToEvent(picker)).toBe(601);
  });

  it("ends when the rival's connection does", async () => {
    const [, near, far] = await tableOf(0, 300);
    near.pick(near.picks[0], 1000);
    setTimeout(() => far.drop(), 1100);
    expect(await timeToEvent(near)).toBe(1100);
  });

  it("is the longest for a link that has stalled, or is not yet known", async () => {
    const [, near, far] = await tableOf(0, 20);
    far.trip = () => Infinity;
    near.pick(near.picks[0], 2000);
    expect(await timeToEvent(near)).toBe(2000 + MAX_GRACE_MS);
    far.drop().connect();
    near.pick(near.picks[0], 10);
    expect(await timeToEvent(near)).toBe(10 + MAX_GRACE_MS);
  });
});

describe("a claimed time", () => {
  it.each([
    [0, 5000 - MAX_GRACE_MS],
    [3_600_000, 5000],
  ])("of %i, on a pick that arrives at 5000, is %i", async (claim, at) => {
    const [, a] = await tableOf(0, 0);
    a.pick(a.picks[0], 5000, claim);
    await pass(6000);
    expect(a.log).toMatchObject([{ at }]);
  });

  it("that is quicker but comes too late is told of no rival", async () => {
    const [, near, far] = await tableOf(20, 900);
    near.pick(near.picks[0], 1100);
    far.pick(near.picks[0], 1000);
    await pass(3000);
    expect([far.all("late"), far.points]).toEqual([[{ type: "late", game: 1 }], [1, 0]]);
  });
});

describe("a wrong pick", () => {
  it("costs a point and locks its player out", async () => {
    const [, a] = await tableOf(0, 0);
    await a.score();
    a.pick(wrongPick(a.view), 100);
    for (const after of [99, 100]) a.pick(a.picks[0], after + LOCK_OUT_MS);
    await pass(LOCK_OUT_MS);
    expect(a.points).toEqual([0, 0]);
    await pass(500);
    expect([a.points, a.refusals]).toEqual([[1, 0], ["illegal"]]);
  });

  it.each([
    [990, ["miss", "pick"], 0],
    [1010, ["pick"], 1],
    [1240, ["pick"], 1],
  ])("at %i, beside a find at 1000, leaves the log %j", async (after, types, lates) => {
    const [, near, far] = await tableOf(20, 250);
    near.pick(near.picks[0], 1000);
    far.pick(wrongPick(far.view), after);
    await pass(2000);
    expect([far.log.map(({ type }) => type), far.all("late").length]).toEqual([types, lates]);
  });

  it("is left out of the log after a thousand, and the game can still be finished", async () => {
    const [stage, a, pest] = await tableOf(0, 0);
    const cards = wrongPick(pest.view);
    for (const i of range(0, MOST_MISSES + 1)) {
      pest.send("pick", { game: 1, table: 0, cards, at: i * LOCK_OUT_MS });
      await pass(LOCK_OUT_MS);
    }
    expect([pest.refusals, a.log.length]).toEqual([["log-full"], MOST_MISSES]);
    await pest.score();
    await a.playOut();
    expect(stage.saved.members.map(({ wins }) => wins)).toEqual([1, 0]);
  });
});

describe("a pick", () => {
  it("waits out its player's wait after each new table", async () => {
    const [stage, child, adult] = roomOf(0, 0);
    child.send("wait", { member: adult.id, wait: 5 });
    await stage.begin();
    await child.score();
    for (const after of [4999, 5000]) adult.pick(adult.picks[0], after);
    await pass(5500);
    expect([adult.refusals, adult.points]).toEqual([["illegal"], [1, 1]]);
  });

  it("counts once if its connection drops, even if it is sent again", async () => {
    const [, near] = await tableOf(0, 300);
    const pick = { game: 1, table: 0, cards: near.picks[0], at: 0 };
    near.send("pick", pick).drop().connect().send("pick", pick);
    await pass(1000);
    expect([near.points, near.all("late")]).toEqual([[1, 0], [{ type: "late", game: 1 }]]);
  });

  it("is late if the game ends while it waits, or has ended", async () => {
    const [stage, near] = await tableOf(0, 300);
    const pick = { game: 1, table: 0, cards: near.picks[0], at: 0 };
    near.send("pick", pick).send("end", { game: 1 }).send("pick", pick);
    await stage.begin();
    near.send("pick", pick);
    await pass(1000);
    expect([near.all("late"), near.log]).toEqual([Array(3).fill({ type: "late", game: 1 }), []]);
  });

  it("is late for a table that went before a restart", async () => {
    const [stage, a, b] = await tableOf(0, 0);
    const [cards] = a.picks;
    await a.score();
    stage.restart();
    b.connect().send("pick", { game: 1, table: 0, cards, at: 1300 });
    expect(b.last("late").rival).toEqual({ seat: 0, by: 300 });
  });

  it("is refused from a watcher, in the countdown, or with cards that are no pick", async () => {
    const [stage, a] = roomOf(0, 0);
    a.send("start");
    await pass(0);
    const [cards] = a.picks;
    const pick = { game: 1, table: 0, cards, at: 0 };
    a.send("pick", pick);
    await pass(4000);
    const watcher = stage.join().send("pick", pick);
    const absent = range(0, 81).filter((card) => !indexesOf(a.view.table).includes(card));
    for (const wrong of [[], cards.slice(1), [...cards.slice(1), cards[1]], absent.slice(0, 3)])
      a.send("pick", { ...pick, cards: wrong });
    a.send("pick", { ...pick, table: 1 }).send("pick", { ...pick, game: 2 });
    await pass(1000);
    expect([watcher.refusals, a.refusals]).toEqual([["illegal"], Array(7).fill("illegal")]);
    expect(a.log).toEqual([]);
  });

  it.each(CONTEST_MODES)("gets one answer, in a scramble of eight at %s", async (mode) => {
    const random = seededRandom(mode);
    const [stage, ...phones] = roomOf(...range(0, 8).map((i) => 70 * i));
    await stage.begin(table(mode));
    const [host] = phones;
    let rounds = 0;
    for (; !host.game.isOver; rounds++) {
      const { picks, view } = host;
      for (const phone of phones)
        phone.pick(random(6) ? picks[random(picks.length)] : wrongPick(view), 500 + random(600));
      await host.hearsEventAfter(host.log.length);
    }
    await pass(3000);
    for (const phone of phones) {
      const played = phone.log.filter(({ seat }) => seat === phone.seat);
      expect(played.length + phone.all("late").length + phone.refusals.length).toBe(rounds);
      expect(phone.log).toEqual(stage.saved.games[0].logs[0]);
    }
  });
});
