import { afterEach, beforeEach, describe, expect, test, vi } from "vitest";
import { LOCK_OUT_MS, range } from "../../../../src/engine/index.ts";
import { CONTEST_MODES } from "../../../../src/play/contest/options.ts";
import { makeDealCode } from "../../../../src/play/games/codes.ts";
import { makeAddress, parseAddress } from "../../../../src/play/links/address.ts";
import { SETTLE_MS } from "../../../../src/play/rooms/client/table-slips.ts";
import { MAX_GRACE_MS } from "../../../../src/play/rooms/protocol.ts";
import { pass, RETRY_MS, World } from "../support/world.ts";

beforeEach(() => {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout", "performance", "Date"] });
});
afterEach(() => vi.useRealTimers());

/** Long enough for any pick to be answered. */
const ANSWER_MS = 2 * MAX_GRACE_MS;

const sessionOf = (phone) => phone.game.session;
const viewOf = (phone) => sessionOf(phone).state.value.view;
const selectionOf = (phone) => sessionOf(phone).selection.value;
const pointsOn = (phone) => viewOf(phone).seats.map(({ points }) => points);
const indexes = (cards) => cards.filter(Boolean).map((card) => card.getCardIndex());
const picksOn = (phone) => viewOf(phone).picks.map(indexes);
const picksSent = (phone) => phone.net.sent.filter(({ type }) => type === "pick");
const others = (phone, cards) =>
  indexes(viewOf(phone).table).filter((card) => !cards.includes(card));

function tap(phone, cards) {
  for (const card of cards) sessionOf(phone).tap(card);
}

/** Completes `start` to three cards that are no set. */
function wrongPick(phone, start = []) {
  const pair = [...start, ...others(phone, start)].slice(0, 2);
  const isSet = (cards) => picksOn(phone).some((pick) => pick.every((c) => cards.includes(c)));
  return [...pair, others(phone, pair).find((card) => !isSet([...pair, card]))];
}

async function table({ count = 2, mode = "classic", before = undefined } = {}) {
  const world = new World({ delay: [20, 20] });
  const phones = await world.gather(count);
  before?.(phones);
  await world.settle();
  await world.start(phones[0], { way: "table", mode });
  return [...phones, world];
}

test.each(CONTEST_MODES)("three phones play %s to its end, and agree", async (mode) => {
  const phones = (await table({ count: 3, mode })).slice(0, 3);
  const points = [0, 0, 0];
  for (let turn = 0; !sessionOf(phones[0]).state.value.result; turn = (turn + 1) % 3) {
    tap(phones[turn], picksOn(phones[turn])[0]);
    points[turn]++;
    await pass(ANSWER_MS);
    expect(phones.map(pointsOn)).toEqual([points, points, points]);
  }
  expect(phones.map(({ stored }) => stored.map(({ options }) => options.seat))).toEqual([
    [0],
    [1],
    [2],
  ]);
});

test("a stored game's deal is the solo one, and no address deals its own kind", async () => {
  const [cat] = await table({ mode: "ultra" });
  const save = cat.game.toSave();
  expect(makeDealCode(save)).toBe(`ULTRA-${save.seed}`);
  expect(makeAddress(save)).toBe(`#/set/ultra?deal=${save.seed}`);
  for (const address of ["#/shared/ultra", "#/modes/shared"])
    expect(parseAddress(address)).toMatchObject({ kind: "address" });
});

describe("a full pick", () => {
  test("is taken at once, and scores only by the server's word", async () => {
    const [cat, bird] = await table();
    const [pick] = picksOn(cat);
    tap(cat, [...pick, pick[2]]);
    expect([sessionOf(cat).taken.value, selectionOf(cat)]).toEqual([pick, []]);
    expect([pointsOn(cat), picksSent(cat)]).toEqual([[0, 0], []]);
    await pass(ANSWER_MS);
    expect([pointsOn(cat), pointsOn(bird), sessionOf(cat).taken.value]).toEqual([
      [1, 0],
      [1, 0],
      undefined,
    ]);
    expect(picksSent(cat)).toHaveLength(1);
  });

  test("that is wrong locks out at once, for as long as the server says", async () => {
    const [cat] = await table();
    tap(cat, picksOn(cat)[0]);
    await pass(2000);
    const [session, [card]] = [sessionOf(cat), picksOn(cat)[0]];
    tap(cat, wrongPick(cat));
    const until = session.elapsed() + LOCK_OUT_MS;
    expect(session.attempt.value.fault).toBeDefined();
    tap(cat, [card]);
    expect([session.lockedUntil.value, selectionOf(cat), pointsOn(cat)]).toEqual([
      until,
      [],
      [1, 0],
    ]);
    await pass(LOCK_OUT_MS - 1);
    tap(cat, [card]);
    expect([session.lockedUntil.value, selectionOf(cat), pointsOn(cat)]).toEqual([
      until,
      [],
      [0, 0],
    ]);
    await pass(1);
    tap(cat, [card]);
    expect(selectionOf(cat)).toEqual([card]);
  });

  test("that loses costs nothing, and says to whom and by how much", async () => {
    const [cat, bird] = await table();
    const [pick] = picksOn(cat);
    tap(bird, pick);
    await pass(15);
    tap(cat, pick);
    await pass(ANSWER_MS);
    expect(sessionOf(cat).attempt.value).toMatchObject({
      state: "late",
      rival: { seat: 1, by: 15 },
    });
    expect([pointsOn(cat), sessionOf(cat).taken.value, selectionOf(cat)]).toEqual([
      [0, 1],
      undefined,
      [],
    ]);
  });

  test("that is wrong on a table that has gone locks nobody out", async () => {
    const [cat, bird] = await table();
    tap(bird, picksOn(bird)[0]);
    await pass(15);
    tap(cat, wrongPick(cat));
    await pass(ANSWER_MS);
    expect([sessionOf(cat).attempt.value.state, sessionOf(cat).lockedUntil.value]).toEqual([
      "late",
      0,
    ]);
  });

  test("that can't be saved is given back", async () => {
    const [cat, , world] = await table();
    world.isDiskFull = true;
    tap(cat, picksOn(cat)[0]);
    await pass(ANSWER_MS);
    expect([sessionOf(cat).attempt.value, pointsOn(cat)]).toEqual([undefined, [0, 0]]);
  });

  test("leaves its player free to begin the next", async () => {
    const [cat] = await table();
    const [pick] = picksOn(cat);
    const next = others(cat, pick).slice(0, 3);
    tap(cat, [...pick, ...next]);
    await pass(ANSWER_MS);
    expect([selectionOf(cat), picksSent(cat).length]).toEqual([next.slice(0, 2), 1]);
  });
});

describe("when a rival takes a set", () => {
  test("other selected cards stay, and a wrong pick of them is a miss", async () => {
    const [cat, bird] = await table();
    const [pick] = picksOn(bird);
    const mine = others(cat, pick).slice(0, 2);
    tap(cat, mine);
    tap(bird, pick);
    await pass(2000);
    expect(selectionOf(cat)).toEqual(mine);
    tap(cat, wrongPick(cat, mine).slice(2));
    expect(sessionOf(cat).attempt.value.fault).toBeDefined();
  });

  test("what is left of a broken selection stays, and makes way for a pick without it", async () => {
    const [cat, bird] = await table();
    const [pick] = picksOn(bird);
    const [left] = others(cat, pick);
    tap(cat, [left, pick[0]]);
    tap(bird, pick);
    await pass(2000);
    expect(selectionOf(cat)).toEqual([left]);
    const fresh = wrongPick(cat, [left]).slice(1);
    tap(cat, fresh);
    expect([selectionOf(cat), sessionOf(cat).attempt.value]).toEqual([fresh, undefined]);
  });

  test("in Chain, a selected card that goes to the last set is let go", async () => {
    const [cat, bird] = await table({ mode: "chain" });
    const [pick] = picksOn(bird);
    tap(cat, [pick[0]]);
    tap(bird, pick);
    await pass(ANSWER_MS);
    expect(selectionOf(cat)).toEqual([]);
  });

  test("a tap that falls on a new card is no miss, until the table has settled", async () => {
    const [cat, bird] = await table();
    const [pick] = picksOn(bird);
    const mine = others(cat, pick).slice(0, 2);
    tap(cat, mine);
    tap(bird, pick);
    while (viewOf(cat).found.length === 0) await pass(1);
    const stray = indexes(viewOf(cat).last.dealt).find(
      (card) => !picksOn(cat).some((each) => [...mine, card].every((c) => each.includes(c))),
    );
    await pass(SETTLE_MS - 1);
    tap(cat, [stray]);
    expect([selectionOf(cat), sessionOf(cat).attempt.value]).toEqual([mine, undefined]);
    await pass(1);
    tap(cat, [stray]);
    expect(sessionOf(cat).attempt.value.fault).toBeDefined();
  });

  test("a player with a wait can't tap until it has run on their own screen", async () => {
    const before = ([host, guest]) =>
      host.client.send({ type: "wait", member: guest.client.you.value, wait: 5 });
    const [cat, bird] = await table({ before });
    tap(cat, picksOn(cat)[0]);
    while (viewOf(bird).found.length === 0) await pass(1);
    await pass(4990);
    tap(bird, picksOn(bird)[0]);
    expect(sessionOf(bird).attempt.value).toBeUndefined();
    await pass(10);
    tap(bird, picksOn(bird)[0]);
    await pass(ANSWER_MS);
    expect(pointsOn(cat)).toEqual([1, 1]);
  });
});

describe("a claim's time", () => {
  async function afterFirstFind() {
    const [cat, bird, world] = await table();
    tap(bird, picksOn(bird)[0]);
    while (viewOf(cat).found.length === 0) await pass(1);
    return { cat, world, dealtAt: viewOf(cat).latest.at };
  }

  test.each([
    [60, 0],
    [MAX_GRACE_MS + 100, 100],
  ])("runs from a table that took %i ms to be drawn, within the grace", async (drawing, lost) => {
    const { cat, dealtAt } = await afterFirstFind();
    await pass(drawing);
    cat.game.noteShown();
    await pass(1000);
    cat.game.noteShown();
    tap(cat, picksOn(cat)[0]);
    expect(sessionOf(cat).attempt.value.at - dealtAt).toBeCloseTo(1000 + lost, -1);
  });

  test("is no shorter for a reload", async () => {
    const { cat, world, dealtAt } = await afterFirstFind();
    const since = performance.now();
    await pass(5000);
    cat.reload();
    await world.settle();
    await pass(300);
    cat.game.noteShown();
    tap(cat, picksOn(cat)[0]);
    expect(sessionOf(cat).attempt.value.at - dealtAt).toBeCloseTo(performance.now() - since, -1);
  });
});

describe("a connection that drops", () => {
  test("takes no picks, and keeps the selection and catches up when it is back", async () => {
    const [cat, bird] = await table();
    const [pick] = picksOn(cat);
    const mine = others(cat, pick).slice(0, 1);
    tap(cat, mine);
    cat.net.goOffline();
    tap(cat, pick);
    tap(bird, pick);
    await pass(ANSWER_MS);
    cat.net.goOnline();
    await pass(RETRY_MS + ANSWER_MS);
    expect([selectionOf(cat), pointsOn(cat), picksSent(cat)]).toEqual([mine, [0, 1], []]);
  });

  test.each(range(0, 12).map((n) => 10 * n))(
    "%i ms into a pick leaves the screen with the server's points",
    async (delay) => {
      const [cat, bird] = await table();
      tap(cat, picksOn(cat)[0]);
      await pass(delay);
      cat.net.drop();
      expect(sessionOf(cat).taken.value).toBeUndefined();
      await pass(RETRY_MS + ANSWER_MS);
      expect(pointsOn(cat)).toEqual([delay < 20 ? 0 : 1, 0]);
      expect(pointsOn(bird)).toEqual(pointsOn(cat));
      expect(picksSent(cat)).toHaveLength(1);
    },
  );
});

test("no card takes a tap during the countdown, or ever from a watcher", async () => {
  const world = new World();
  const [cat, , watcher] = await world.gather(3);
  watcher.client.send({ type: "watch", isWatching: true });
  await world.settle();
  cat.client.send({ type: "start" });
  await world.settle();
  tap(cat, picksOn(cat)[0]);
  expect([cat.game.countdown.value, sessionOf(cat).attempt.value]).toEqual([3, undefined]);
  await pass(3000);
  tap(watcher, picksOn(watcher)[0].slice(0, 1));
  expect([selectionOf(watcher), watcher.game.toSave()]).toEqual([[], undefined]);
});
