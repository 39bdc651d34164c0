import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { isEventOf } from "../../../src/play/games/save.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { isLocal } from "../../../src/play/storage/local.ts";
import { describeProblem } from "../../../src/ui/words/problems.ts";
import { exportText, importText, openDevice } from "../backup/helpers.ts";
import { App } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import {
  aMiss,
  aSet,
  finish,
  logOf,
  selectionOf,
  stateOf,
  tableOf,
  viewOf,
} from "../support/games.ts";
import { tap } from "../support/set.ts";
import { studied } from "../support/stats.ts";

let browser = null;

beforeEach(() => {
  vi.useFakeTimers({ now: new Date("2026-03-08T09:00Z") });
  browser = new Browser();
});
afterEach(() => vi.useRealTimers());

const open = (address) => new App(browser).visit(address);
const pass = (ms) => vi.advanceTimersByTimeAsync(ms);
const dueIn = (game) => {
  const { at, move } = game.log.match.due([]);
  return { at, cards: move.cards };
};
const pointsOf = (game) => viewOf(game).seats.map(({ points }) => points);
const movesOf = (game) => logOf(game).map(({ type, seat, at }) => [type, seat, at]);

/** The seats take the sets in turn, to the end of the game. */
async function playOut(game, seats) {
  for (let turn = 0; !stateOf(game).result; turn++) {
    game.play({ type: "claim", seat: seats[turn % seats.length] });
    tap(game, aSet(game));
  }
  await pass(1000);
  return stateOf(game).result;
}

/** A new window on what storage has now, as after a kill. */
function killed(address) {
  const copy = new Browser();
  copy.records = structuredClone(browser.records);
  return new App(copy).visit(address);
}

describe("together", () => {
  const ADDRESS = "#/together/classic?players=3&deal=ONE";

  it("takes no taps before a claim, and gives the pick to whoever claimed", async () => {
    const { game } = await open(ADDRESS);
    tap(game, aSet(game));
    expect([selectionOf(game), logOf(game)]).toEqual([[], []]);
    game.play({ type: "claim", seat: 2 });
    expect(game.play({ type: "claim", seat: 0 })).toBe("claimed");
    tap(game, aSet(game));
    expect(pointsOf(game)).toEqual([0, 0, 1]);
  });

  it("times a claim out on the game's clock, and clears its selection", async () => {
    const { game } = await open(ADDRESS);
    game.play({ type: "claim", seat: 1 });
    game.tap(tableOf(game)[0]);
    await pass(2000);
    game.pause(true);
    await pass(60_000);
    game.pause(false);
    await pass(3000);
    expect([movesOf(game).at(-1), selectionOf(game)]).toEqual([["timeOut", 1, 5000], []]);
  });

  it("lets a claim that closing interrupted lapse, at no cost", async () => {
    const { game } = await open(ADDRESS);
    game.play({ type: "claim", seat: 1 });
    tap(game, aSet(game));
    game.play({ type: "claim", seat: 1 });
    game.tap(tableOf(game)[4]);
    await pass(2500);
    const { game: resumed } = await killed("#/together/classic");
    await pass(60_000);
    expect([viewOf(resumed).claim, selectionOf(resumed), pointsOf(resumed)]).toEqual([
      undefined,
      [],
      [0, 1, 0],
    ]);
    expect(resumed.play({ type: "claim", seat: 1 })).toBeUndefined();
  });

  it("refuses hints, moves with no seat, and seats that are not at the table", async () => {
    const { game } = await open(ADDRESS);
    const moves = [
      { type: "hint", cards: [], seat: 0, at: 0 },
      { type: "pick", cards: aSet(game), at: 0 },
    ];
    expect(moves.map((move) => isEventOf(game.options, move))).toEqual([false, false]);
    expect(game.play({ type: "claim", seat: 3 })).toBe("unknown-move");
  });

  it("seats the remembered players, and keeps their tally wherever they sit", async () => {
    const app = await open("#/");
    const [zoe, li] = [
      { name: "Zoë", wait: 0 },
      { name: "李", wait: 0 },
    ];
    const play = async (players, seats) => {
      app.library.settings.change({ players });
      await app.visit("#/");
      await app.visit(`#/together/sprint?players=2&deal=S${Date.now()}`);
      return app.ledger.runningTally(await playOut(app.game, seats));
    };
    expect(await play([zoe, li], [0])).toEqual([1, 0]);
    expect(await play([li, zoe], [1])).toEqual([0, 2]);
    expect(await play([li, zoe], [0, 1])).toEqual([1, 3]);
    expect(await play([li], [0])).toEqual([1, 0]);
  });
});

describe("the computer", () => {
  const ADDRESS = "#/computer/classic?level=4&deal=ONE";

  it("takes a set when its wait is over, and leaves a selection that is still there", async () => {
    const { game } = await open(ADDRESS);
    const { at, cards } = dueIn(game);
    const spare = tableOf(game).find((card) => !cards.includes(card));
    game.tap(spare);
    await pass(at - 1);
    expect(logOf(game)).toEqual([]);
    await pass(1);
    expect([movesOf(game), selectionOf(game)]).toEqual([[["pick", 1, at]], [spare]]);
  });

  it("holds off for two seconds while the player is one card short", async () => {
    const { game } = await open(ADDRESS);
    const { at } = dueIn(game);
    tap(game, aSet(game).slice(1));
    await pass(at + 2000);
    expect([movesOf(game), selectionOf(game).length < 3]).toEqual([[["pick", 1, at + 2000]], true]);
  });

  it("is neither reset nor hurried by hiding, a reload or time away", async () => {
    const app = await open(ADDRESS);
    const { at } = dueIn(app.game);
    await pass(1234);
    app.inView.value = false;
    await pass(3_600_000);
    const { game } = await app.reload();
    await pass(at - 1235);
    expect(logOf(game)).toEqual([]);
    await pass(1);
    expect(movesOf(game)).toEqual([["pick", 1, at]]);
  });

  it("plays in one of two visible windows, so that there is one game and one loss", async () => {
    const address = "#/computer/junior?level=8";
    const windows = [await open(address), await open(address)];
    await pass(1000);
    expect(windows.map(({ flow }) => flow.isRunning.value)).toEqual([false, true]);
    await pass(120_000);
    expect([browser.keys("game:").length, browser.keys("result:").length]).toEqual([1, 1]);
    const [first, second] = windows.map(({ game }) => stateOf(game).result);
    expect([first, second.finished]).toEqual([second, true]);
  });

  it("locks the player out for three seconds after a wrong pick", async () => {
    const { game } = await open("#/computer/classic?level=1&deal=ONE");
    tap(game, aMiss(game));
    await pass(2999);
    tap(game, aSet(game));
    expect(pointsOf(game)).toEqual([0, 0]);
    await pass(1);
    tap(game, aSet(game));
    expect(pointsOf(game)).toEqual([1, 0]);
  });

  it.each([
    ["behind", 0, 20_000],
    ["ahead", 1, 0],
  ])("counts giving up as a loss, when %s", async (_, sets, wait) => {
    const app = await open("#/computer/classic?level=8&deal=ONE");
    if (sets) tap(app.game, aSet(app.game));
    await pass(wait);
    app.game.play({ type: "giveUp" });
    await settle();
    const { levels, suggested } = (await app.ledger.digest()).contests;
    expect([pointsOf(app.game)[0], levels[7], suggested]).toEqual([
      sets,
      { won: 0, lost: 1, tied: 0 },
      8,
    ]);
  });

  it("suggests a level from solo pace, then the next after a win and the same after a loss", async () => {
    const app = await open("#/set/classic?deal=SOLO");
    const contests = async () => (await app.ledger.digest()).contests;
    expect((await contests()).suggested).toBe(2);
    await pass(280_000);
    finish(app.game);
    await settle();
    expect((await contests()).suggested).toBe(5);
    await app.visit("#/computer/junior?level=7&deal=WON");
    await playOut(app.game, [0]);
    expect((await contests()).suggested).toBe(8);
    await app.visit("#/computer/junior?level=8&deal=LOST");
    await pass(60_000);
    const { suggested, levels } = await contests();
    expect([suggested, levels[6], levels[7]]).toEqual([
      8,
      { won: 1, lost: 0, tied: 0 },
      { won: 0, lost: 1, tied: 0 },
    ]);
  });
});

describe.each(["together/junior?players=4", "computer/junior?level=3"])("%s", (address) => {
  it("sets no solo record, medal or blind spot, and makes its cards a repeat", async () => {
    const app = await open(`#/${address}&deal=SAME`);
    await playOut(app.game, [0]);
    expect(await studied(app.ledger)).toMatchObject({ boards: [], spots: [], unstudied: 0 });
    await app.visit("#/set/junior?deal=SAME");
    expect((await app.ledger.standing(stateOf(finish(app.game)).result)).isRepeat).toBe(true);
  });

  it("travels in a backup, ended or not", async () => {
    const app = await open(`#/${address}&deal=ENDED`);
    await playOut(app.game, [0]);
    await app.visit(`#/${address}&deal=OPEN`);
    app.game.play({ type: "claim", seat: 0 });
    tap(app.game, aSet(app.game));
    await app.visit("#/");
    const other = await openDevice();
    await importText(
      other,
      await exportText(await openDevice(Object.fromEntries(browser.records))),
    );
    const travelling = ({ records }) => new Map([...records].filter(([key]) => !isLocal(key)));
    expect(travelling(other.browser)).toEqual(travelling(browser));
  });

  it("has a deal code that leads back to it", async () => {
    const { game } = await open(`#/${address}&deal=7KQ2MX`);
    const { readings, isSure } = parseInvitation(
      `try ${makeDealCode(game.toSave()).toLowerCase()}!`,
    );
    expect([readings.map((each) => each.address), isSure]).toEqual([
      [`#/${address}&deal=7KQ2MX`],
      true,
    ]);
  });
});

it.each([
  ["#/together/classic?players=5", "from 2 to 4, not “5”"],
  ["#/together/classic?players=1", "from 2 to 4, not “1”"],
  ["#/computer/classic?level=0", "from 1 to 8, not “0”"],
  ["#/computer/classic?level=2.5", "from 1 to 8, not “2.5”"],
  ["#/computer/puzzle?level=2", "Puzzle can only be played alone"],
])("%s is refused", async (address, message) => {
  expect(describeProblem((await open(address)).flow.route.value)).toContain(message);
});
