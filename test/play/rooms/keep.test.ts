import Papa from "papaparse";
import { afterEach, beforeAll, beforeEach, describe, expect, it, vi } from "vitest";
import { range, seededRandom } from "../../../src/engine/index.ts";
import { loadRules } from "../../../src/play/games/list.ts";
import { keeperOf, keepRoomGame, roomGameId } from "../../../src/play/rooms/keep.ts";
import { csvOf } from "../../../src/play/stats/csv.ts";
import { Ledger } from "../../../src/play/stats/ledger.ts";
import { exportText, importText, openDevice, recordsOf } from "../backup/helpers.ts";
import { awaitRetry, settle } from "../support/browser.ts";
import { advance, CLASSIC, deal, logOf, resultsIn, rummy } from "../support/games.ts";
import { raceGame, tableGame } from "../support/room-games.ts";
import { digestOfAll, studied } from "../support/stats.ts";

beforeAll(() => loadRules());
beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const JUNIOR = { game: "set", mode: "junior" };
const RACERS = [{ name: "Me" }, { name: "Ann", pace: 900 }, { name: "Bo", pace: 1100 }];
const race = () => raceGame(CLASSIC, RACERS);
/** The same race when Bo had yet to finish. */
const raceSoFar = () =>
  raceGame(CLASSIC, RACERS.with(2, { name: "Bo", moves: 3 }), { isOver: false });
const table = () => tableGame(["Me", "Ann", "Bo"], [0, 1, 0, 1, 2], { seed: "T1" });

const ledgerOf = ({ repository }) => new Ledger(repository);
const against = async (device) =>
  (await ledgerOf(device).digest()).opponents.map(({ name, won, lost, tied }) =>
    [name, won, lost, tied].join(),
  );

async function deviceWith(...games) {
  const device = await openDevice();
  for (const game of games) {
    await vi.advanceTimersByTimeAsync(1000);
    await keepRoomGame(device.library, game);
  }
  await settle();
  return device;
}

describe("storing", () => {
  it("keeps a game at one table with everyone's places, and out of the solo figures", async () => {
    const device = await deviceWith(table());
    const { lineup } = (await device.library.game(roomGameId(table()))).state.value.result;
    expect(lineup).toMatchObject({ seat: 0, places: [1, 1, 3] });
    const digest = await studied(ledgerOf(device));
    expect(digest.boards).toEqual([]);
    expect(digest.contests.recent).toHaveLength(1);
    expect(await against(device)).toEqual(["Ann,0,0,1", "Bo,1,0,0"]);
  });

  it("counts a race as a solo game, with its medal and par", async () => {
    const device = await deviceWith(race(), raceGame(rummy(5), RACERS, { seed: "R1" }));
    const [rummyBoard, classic] = (await studied(ledgerOf(device))).boards;
    expect(classic).toMatchObject({ finished: 1, medal: "diamond", best: { elapsed: 25_000 } });
    expect(classic.best.kinds).not.toEqual([]);
    expect(rummyBoard.best.par).toBeGreaterThan(0);
  });

  it("has a racer whom the host stopped give up, and lose", async () => {
    const device = await deviceWith(raceGame(CLASSIC, [{ moves: 2 }, { name: "Ann" }]));
    expect(await resultsIn(device)).toMatchObject([{ finished: false }]);
    expect(await against(device)).toEqual(["Ann,0,1,0"]);
  });

  it("keeps nothing of a game under way, nor of one that nobody played", async () => {
    const underWay = raceGame(CLASSIC, [{ moves: 2 }, {}], { isOver: false });
    const device = await deviceWith(underWay, tableGame(["", ""], []));
    expect(device.browser.keys("result:")).toEqual([]);
    expect(device.browser.keys("game:room")).toEqual([]);
  });

  it("writes nothing the second time, from any window", async () => {
    const device = await deviceWith(race(), table());
    const before = recordsOf(device);
    await vi.advanceTimersByTimeAsync(60_000);
    const other = device.browser.open();
    for (const game of [race(), raceSoFar(), table()]) await keepRoomGame(other, game);
    expect(recordsOf(device)).toEqual(before);
  });

  it("leaves the game in the mode's slot as it is", async () => {
    const device = await openDevice();
    deal(device.classic, CLASSIC);
    const solo = advance(device.classic.session.value, 3);
    await settle();
    await keepRoomGame(device.library, race());
    await settle();
    const [stored] = await device.library.gamesIn(["set/classic"]);
    expect([stored.id, logOf(stored)]).toEqual([solo.id, logOf(solo)]);
    expect(stored.isUnderWay()).toBe(true);
  });

  it.each(["blocked", "full", "silent"])("tries again while storage is %s", async (fault) => {
    const device = await openDevice();
    device.store.fault = fault;
    const done = vi.fn();
    void keepRoomGame(device.library, race()).then(done);
    await awaitRetry();
    expect([keeperOf(device.library).unsaved.value, done.mock.calls.length]).toEqual([true, 0]);
    expect([...device.browser.keys("game:room"), ...device.browser.keys("result:")]).toEqual([]);

    device.store.recover();
    await awaitRetry();
    expect([keeperOf(device.library).unsaved.value, done.mock.calls.length]).toEqual([false, 1]);
    expect(await resultsIn(device)).toHaveLength(1);
  });

  it("holds a reload up until storage has the game", async () => {
    const device = await openDevice();
    device.store.fault = "full";
    void keepRoomGame(device.library, table());
    expect(await device.library.storeAll()).toBe(false);
    device.store.recover();
    expect(await device.library.storeAll()).toBe(true);
    expect(await resultsIn(device)).toHaveLength(1);
  });

  it("drops a game that was waiting for storage when everything is erased", async () => {
    const device = await openDevice();
    device.store.fault = "full";
    const kept = keepRoomGame(device.library, race());
    await settle();
    await device.browser.open().erase();
    device.store.recover();
    await awaitRetry();
    await kept;
    expect(await resultsIn(device)).toEqual([]);
  });
});

describe("a race that is left before the others have finished", () => {
  it("counts alone at once, and against the others when the places come", async () => {
    const device = await deviceWith(raceSoFar());
    const { boards, opponents } = await studied(ledgerOf(device));
    expect([boards[0].finished, opponents]).toEqual([1, []]);

    await keepRoomGame(device.library, race());
    expect(await against(device)).toEqual(["Ann,0,1,0", "Bo,1,0,0"]);
    expect((await ledgerOf(device).digest()).boards).toMatchObject([{ finished: 1 }]);
    expect((await resultsIn(device))[0].kinds).toEqual(boards[0].best.kinds);
  });

  it("keeps places that come while its findings are being worked out", async () => {
    const device = await deviceWith(raceSoFar());
    const change = device.repository.change.bind(device.repository);
    const ledger = ledgerOf(device);
    await ledger.digest();
    vi.spyOn(device.repository, "change").mockImplementationOnce(async (work) => {
      await keepRoomGame(device.library, race());
      return change(work);
    });
    await ledger.study();
    expect(await resultsIn(device)).toMatchObject([
      { lineup: { places: [2, 1, 3] }, kinds: expect.any(Array) },
    ]);
  });
});

describe("wins and losses", () => {
  it("go by name in any case, and put all who have none together, last", async () => {
    const device = await deviceWith(
      tableGame(["Me", "ann", "", ""], [0, 0, 1, 2, 2, 2], { seed: "A" }),
      tableGame(["", " Ann\u202e ", "Me"], [1], { seed: "B", seat: 2 }),
    );
    expect(await against(device)).toEqual(["Ann,1,1,0", ",1,1,1"]);
  });

  it.each(range(0, 5))("are the same kept up as added up anew: seed %i", async (seed) => {
    const random = seededRandom(`${seed}`);
    const name = () => ["Ann", "ANN", "Bo", "Cy", ""][random(5)];
    const device = await openDevice();
    const unplaced = [];
    for (const n of range(0, 20)) {
      const racers = range(0, 2 + random(3)).map(() => ({ name: name(), pace: 900 + random(3) }));
      const whole = random(2)
        ? raceGame(JUNIOR, racers, { seed: `R${n}` })
        : tableGame([name(), name(), name()], [random(3), random(3)], { seed: `T${n}` });
      const isLeft = whole.view.choice.way === "race" && random(2);
      if (isLeft) unplaced.push(whole);
      await vi.advanceTimersByTimeAsync(1000);
      await keepRoomGame(device.library, { ...whole, view: { ...whole.view, isOver: !isLeft } });
      const [late] = random(3) ? [] : unplaced.splice(random(unplaced.length || 1), 1);
      if (late) await keepRoomGame(device.library, late);
      if (random(3) === 0) continue;
      expect(await ledgerOf(device).digest()).toEqual(digestOfAll(await resultsIn(device)));
    }
    expect((await against(device)).length).toBeGreaterThan(2);
  });
});

describe("backups and the CSV", () => {
  it("carry room games whole, and a second import adds nothing", async () => {
    const from = await deviceWith(race(), table());
    const [to, text] = [await openDevice(), await exportText(from)];
    expect(await importText(to, text)).toMatchObject({ results: 2, inProgress: 0 });
    expect(await resultsIn(to)).toEqual(await resultsIn(from));
    expect(await against(to)).toEqual(await against(from));
    expect(to.browser.keys("slot:shared")).toEqual([]);
    expect(await importText(to, text)).toMatchObject({ any: false });
  });

  it("have the games and the places that storage has refused", async () => {
    const [from, to] = [await deviceWith(raceSoFar()), await openDevice()];
    from.store.fault = "full";
    for (const game of [race(), table()]) void keepRoomGame(from.library, game);
    await importText(to, await exportText(from));
    expect(await against(to)).toEqual(await against(await deviceWith(race(), table())));
  });

  it("give a race its places, whichever copy has them, and never count it twice", async () => {
    const early = await deviceWith(raceSoFar());
    const late = await deviceWith(race());
    await ledgerOf(early).digest();
    const texts = [await exportText(late), await exportText(early)];
    for (const [i, device] of [early, late].entries()) {
      await importText(device, texts[i]);
      expect(await against(device)).toEqual(["Ann,0,1,0", "Bo,1,0,0"]);
      const game = await device.library.game(roomGameId(race()));
      expect(game.state.value.game.lineup.places).toEqual([2, 1, 3]);
      expect(await resultsIn(device)).toHaveLength(1);
    }
  });

  it("list every seat, the place and each verdict, with names as text", async () => {
    const names = ["=1+1", "B", "C", "D", "E", "F", "Me", "H"];
    const device = await deviceWith(race(), tableGame(names, [6, 7, 7], { seat: 6, seed: "T1" }));
    const text = csvOf(await ledgerOf(device).wholeHistory());
    expect(Papa.parse(text, { header: true, delimiter: "," }).data).toMatchObject([
      { game: "shared", player_1: "'=1+1", player_8: "H", points_8: "2", room_seat: "7" },
      { game: "set", room_players: "3", room_place: "2", room_against: "lost: Ann | won: Bo" },
    ]);
  });
});
