import { describe, expect, it } from "vitest";
import { FORESIGHT_LADDER, range, SET_MODE_NAMES } from "../../../../src/engine/index.ts";
import { MAX_LOG_LENGTH } from "../../../../src/play/game/events.ts";
import { placesOf, winningSeats } from "../../../../src/play/rooms/places.ts";
import { CLOCK_SLACK_MS, LONGEST_GAME } from "../../../../src/play/rooms/referee/race.ts";
import { rummyOptions } from "../../../../src/play/rummy/options.ts";
import { aMiss, CLASSIC, logOf, start, stateOf, TWELVE, viewOf } from "../../support/games.ts";
import { anyMove } from "../../support/timed.ts";
import { pass, race, roomOf, useFakeTime } from "./stage.ts";

useFakeTime();

const SPRINT = { game: "set", mode: "sprint" };
const moves = (phone, from, events) => phone.send("moves", { game: 1, from, events });
const standingOf = (phone) => phone.game.standings[phone.seat];

/** A race that has just begun. Each phone has a session, which `play` moves in and sends on. */
async function raceOf(options, count = 2) {
  const [stage, ...phones] = roomOf(...Array(count).fill(0));
  stage.seed = options.mode === "foresight" ? FORESIGHT_LADDER[0] : "S2";
  await stage.begin(race(options));
  for (const phone of phones) {
    phone.session = start(options, stage.seed);
    phone.session.clock.start();
  }
  return [stage, ...phones];
}

async function play(phone, move = anyMove(phone.session)) {
  await pass(1000);
  const from = logOf(phone.session).length;
  expect(phone.session.play(move)).toBeUndefined();
  moves(phone, from, logOf(phone.session).slice(from));
}

async function finish(phone) {
  while (!stateOf(phone.session).result) await play(phone);
}

describe("a racer's standing", () => {
  it.each(SET_MODE_NAMES)(
    "rises with each move of %s, and is whole at the finish",
    async (mode) => {
      const [, a, b] = await raceOf({ game: "set", mode });
      const shares = [standingOf(a).share];
      await finish(a);
      shares.push(...b.all("standing").map(({ standing }) => standing.share));
      expect([shares[0], shares.at(-1), a.refusals]).toEqual([0, 1, []]);
      expect(shares).toEqual([...new Set(shares)].sort((x, y) => x - y));
      expect(shares.at(-2)).toBeGreaterThan(0.6);
      const { tally, elapsed } = stateOf(a.session).result;
      expect(b.game.standings[0]).toMatchObject({ state: "finished", tally, elapsed });
    },
  );

  it.each([3, 13, 99, "market", "foresight"])(
    "tells of the cards alone in Rummy %s",
    async (kind) => {
      const [, a] = await raceOf(rummyOptions(kind));
      expect(standingOf(a).share).toBe(0);
      for (await play(a); !stateOf(a.session).result; await play(a)) {
        const { round, alone } = viewOf(a.session);
        expect(standingOf(a).progress).toEqual({ round, count: alone });
        expect(standingOf(a).share > 0 && standingOf(a).share < 1).toBe(true);
      }
      const { tally } = stateOf(a.session).result;
      expect(standingOf(a)).toMatchObject({ state: "finished", share: 1, tally });
    },
  );

  it("is all that anyone else is told", async () => {
    const [stage, a, b] = await raceOf(CLASSIC);
    await play(a);
    const watcher = stage.join();
    a.send("end", { game: 1 });
    await stage.begin();
    expect(JSON.stringify([watcher.heard, b.connect().heard])).not.toContain('"cards"');
    expect(a.connect().last("welcome").missed[0].log).toHaveLength(2);
  });
});

describe("a racer's moves", () => {
  it("change nothing when they are sent again, whole or in parts", async () => {
    const [stage, a, b] = await raceOf(CLASSIC);
    for (const _ of range(0, 3)) await play(a);
    const [{ lines }, log] = [stage, logOf(a.session)];
    moves(moves(moves(moves(a, 0, log), 0, log.slice(0, 1)), 1, log.slice(1, 2)), 3, []);
    expect([stage.lines, a.refusals, b.all("standing").length]).toEqual([lines, [], 3]);
  });

  it("are taken all at once from a phone that has been away, even over a restart", async () => {
    const [stage, a] = await raceOf(SPRINT);
    await play(a);
    stage.restart();
    await finish(a);
    expect(a.connect().log).toEqual(logOf(a.session).slice(0, 1));
    expect(standingOf(moves(a, 0, logOf(a.session)))).toMatchObject({ state: "finished" });
  });

  it("are refused whole if any is illegal, and the racer is sent what stands", async () => {
    const [stage, a] = await raceOf(CLASSIC);
    await play(a);
    const next = { ...anyMove(a.session), at: 1000 };
    const [{ lines }, [first]] = [stage, logOf(a.session)];
    const wrongs = [
      [1, [next, next]],
      [1, [{ ...next, at: 999 }]],
      [1, [{ ...next, at: 1001 + CLOCK_SLACK_MS }]],
      [1, [{ ...next, cards: aMiss(a.session) }]],
      [1, [{ ...next, seat: 1 }]],
      [1, [{ type: "hint", cards: [], at: 1000 }]],
      [1, [{ type: "roll", at: 1000 }]],
      [1, [null]],
      [2, [next]],
      [0, []],
      [0, [{ ...first, at: 1 }]],
    ];
    for (const [from, events] of wrongs) moves(a, from, events);
    expect(a.refusals).toEqual(wrongs.map(() => "illegal"));
    expect([stage.lines, a.last("room").log]).toEqual([lines, [first]]);
    expect(standingOf(moves(a, 1, [next])).progress.count).toBe(2);
  });

  it("are refused from a watcher, and at one table", async () => {
    const [stage, a] = await raceOf(CLASSIC);
    const events = [{ ...anyMove(a.session), at: 0 }];
    expect(moves(stage.join(), 0, events).refusals).toEqual(["illegal"]);
    a.send("pick", { game: 1, table: 0, cards: events[0].cards, at: 0 }).send("end", { game: 1 });
    await stage.begin();
    moves(a, 0, events).send("moves", { game: 2, from: 0, events });
    expect([a.refusals, a.log]).toEqual([["illegal", "illegal"], []]);
  });

  it("may be ahead of the clock by their penalties", async () => {
    const [, a] = await raceOf({ ...CLASSIC, strict: true });
    for (const _ of range(0, 3)) await play(a, { type: "miss", cards: aMiss(a.session) });
    expect([a.refusals, standingOf(a).elapsed]).toEqual([[], 33_000]);
    expect(a.send("end", { game: 1 }).log.at(-1)).toEqual({ type: "giveUp", at: 33_000 });
  });

  it("can be undone in Rummy, but not past a roll", async () => {
    const [, a] = await raceOf(rummyOptions("market"));
    do await play(a);
    while (logOf(a.session).at(-1).type !== "take");
    const log = logOf(a.session).slice(0, -1);
    moves(moves(a, log.length, []), log.length - 1, []);
    expect([a.refusals, a.log]).toEqual([["illegal"], log]);
  });

  it("keep each lost try at Foresight, through going back to the deal", async () => {
    const [, a] = await raceOf(rummyOptions("foresight"));
    await play(a);
    await play(a, { type: "missedPar" });
    expect(moves(a, 0, []).refusals).toEqual(["illegal"]);
    a.session.undo();
    moves(a, 0, logOf(a.session));
    expect(standingOf(a)).toMatchObject({ share: 0, tally: { rounds: 0, tries: 2 } });
  });

  it("are final once they have ended", async () => {
    const [stage, a] = await raceOf(rummyOptions(13));
    await finish(a);
    const { lines } = stage;
    moves(a, logOf(a.session).length - 1, []);
    expect([stage.lines, standingOf(a).state]).toEqual([lines, "finished"]);
  });

  it("can be sent again after the disk was full", async () => {
    const [stage, a] = await raceOf(CLASSIC);
    stage.isDiskFull = true;
    await play(a);
    expect([a.refusals, a.last("room").log]).toEqual([["not-saved"], []]);
    stage.isDiskFull = false;
    expect(standingOf(moves(a, 0, logOf(a.session))).progress.count).toBe(1);
  });

  it("hold only so many misses, which stops nobody from finishing", async () => {
    const [, pest, b] = await raceOf(SPRINT);
    const misses = (count) =>
      Array(count).fill({ type: "miss", cards: aMiss(pest.session), at: 0 });
    moves(pest, 0, misses(LONGEST_GAME + 1));
    await pass(3_600_000);
    const most = MAX_LOG_LENGTH - LONGEST_GAME;
    moves(moves(pest, 0, misses(most)), most, misses(1));
    expect(pest.refusals).toEqual(["log-full", "log-full"]);
    while (!pest.session.play(anyMove(pest.session)) && !stateOf(pest.session).result);
    moves(pest, most, logOf(pest.session));
    await finish(b);
    expect(b.game.standings).toMatchObject([{ state: "finished" }, { state: "finished" }]);
  });
});

describe("a race", () => {
  it("ends when the last racer has finished, given up or left", async () => {
    const [, a, b, c, d] = await raceOf(SPRINT, 4);
    await finish(b);
    await finish(a);
    await play(c, { type: "giveUp" });
    expect(a.game.isOver).toBe(false);
    d.send("leave");
    expect([a.game.isOver, a.room.members.map(({ wins }) => wins)]).toEqual([true, [0, 1, 0]]);
    expect(placesOf(a.game, [])).toEqual([
      { seat: 1, place: 1 },
      { seat: 0, place: 2 },
      { seat: 2, place: 3 },
      { seat: 3, place: 3 },
    ]);
  });

  it("that the host ends ranks by progress, and sends each racer their log", async () => {
    const [, a, b] = await raceOf(CLASSIC);
    for (const phone of [a, b, b]) await play(phone);
    a.send("end", { game: 1 });
    await play(a);
    expect(a.game.standings).toMatchObject([
      { state: "gaveUp", elapsed: 1000, progress: { count: 1 } },
      { state: "gaveUp", elapsed: 3000, progress: { count: 2 } },
    ]);
    expect(b.log).toEqual([...logOf(b.session), { type: "giveUp", at: 3000 }]);
    expect([a.room.members.map(({ wins }) => wins), a.refusals]).toEqual([[0, 1], []]);
  });
});

describe("places in a race", () => {
  const racer = (state, tally, { elapsed = 0, share = 1, round = undefined } = {}) => ({
    state,
    share,
    elapsed,
    tally,
    progress: { round, count: 0 },
  });
  const sets = (count) => ({ game: "set", sets: count, misses: 0 });
  const rounds = (count, tries) => ({ game: "rummy", rounds: count, tries });

  it.each([
    [
      "Classic by the time as it is shown",
      CLASSIC,
      [9019, 9000, 9011].map((elapsed) => racer("finished", sets(24), { elapsed })),
      [2, 1, 2],
    ],
    [
      "Twelve by sets, finished or not",
      TWELVE,
      [
        racer("finished", sets(18)),
        racer("finished", sets(20), { elapsed: 500 }),
        racer("playing", sets(2), { share: 0.9 }),
        racer("playing", sets(21), { share: 0.8 }),
      ],
      [2, 1, 4, 3],
    ],
    [
      "Rummy by rounds, whatever the time",
      rummyOptions(13),
      [5, 4, 4].map((count, elapsed) => racer("finished", rounds(count), { elapsed })),
      [3, 1, 1],
    ],
    [
      "unfinished Rummy by its share, then by the earlier round",
      rummyOptions(13),
      [
        racer("playing", rounds(0), { share: 0, round: 0 }),
        racer("playing", rounds(5), { share: 0.8, round: 5 }),
        racer("gaveUp", rounds(3), { share: 0.8, round: 3 }),
      ],
      [3, 2, 1],
    ],
    [
      "Foresight by tries, then by the time",
      rummyOptions("foresight"),
      [2, 1, 1].map((tries, i) => racer("finished", rounds(4, tries), { elapsed: 1000 * i })),
      [3, 1, 2],
    ],
  ])("go for %s", (_, options, standings, places) => {
    const game = { choice: race(options), standings };
    const bySeat = placesOf(game, []).toSorted((a, b) => a.seat - b.seat);
    expect(bySeat.map(({ place }) => place)).toEqual(places);
    expect(winningSeats(game, [])).toEqual(
      places.flatMap((place, seat) => (place > 1 ? [] : seat)),
    );
  });
});
