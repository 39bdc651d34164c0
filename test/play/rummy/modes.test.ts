import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import {
  FORESIGHT_LADDER,
  foresightOf,
  isForesightPuzzle,
  solveFrom,
} from "../../../src/engine/index.ts";
import { medalFor } from "../../../src/play/games/goals.ts";
import { compareResults } from "../../../src/play/games/scores.ts";
import { makeLink, parseAddress } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { makeRace, readRace } from "../../../src/play/links/race.ts";
import { dealOf } from "../../../src/play/rummy/deal.ts";
import { RUMMY } from "../../../src/play/rummy/description.ts";
import {
  discardsLeft,
  hasMissedPar,
  playTowardPar,
  tryAgain,
} from "../../../src/play/rummy/foresight.ts";
import { rummyOptions } from "../../../src/play/rummy/options.ts";
import { encode } from "../../../src/play/storage/formats.ts";
import { FORMAT_VERSION } from "../../../src/play/storage/migrations.ts";
import { indexesOf } from "../../engine/helpers.ts";
import { App } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import {
  finish,
  logOf,
  nextMove,
  readGame,
  selectionOf,
  start,
  stateOf,
  viewOf,
} from "../support/games.ts";

const [MARKET, FORESIGHT] = ["market", "foresight"].map(rummyOptions);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

describe("Market", () => {
  function offered() {
    const session = start(MARKET);
    while (viewOf(session).phase !== "take") session.play({ type: "roll" });
    return session;
  }

  it("has the player select the two cards to leave, and no card in hand", () => {
    const session = offered();
    const { offer, hand } = viewOf(session);
    for (const card of indexesOf([offer[0], hand[0], offer[1], offer[2]])) session.tap(card);
    expect(selectionOf(session)).toEqual(indexesOf(offer.slice(1, 3)));
  });

  it("lets Undo take back the take, but not the roll", () => {
    const session = offered();
    const before = viewOf(session);
    expect(session.play({ type: "take", cards: indexesOf(before.offer) })).toBe("wrong-take-count");
    expect(session.play(nextMove(session))).toBeUndefined();
    session.undo();
    expect([viewOf(session), stateOf(session).canUndo]).toEqual([before, false]);
  });
});

describe("Foresight", () => {
  const [seed] = FORESIGHT_LADDER;
  const { par } = foresightOf(seed);

  function miss(session) {
    while (!hasMissedPar(viewOf(session), par))
      playTowardPar(
        session,
        viewOf(session).phase === "take" ? nextMove(session) : { type: "roll" },
        par,
      );
  }

  function solve(session) {
    for (const move of solveFrom(dealOf(FORESIGHT, seed), [], par)) {
      const cards = move.type === "roll" ? {} : { cards: indexesOf(move.cards ?? [move.card]) };
      expect(playTowardPar(session, { type: move.type, ...cards }, par)).toBeUndefined();
    }
    return stateOf(session).result;
  }

  it("counts each miss as a try, whether it is undone or tried again", () => {
    const session = start(FORESIGHT, seed);
    const dealt = viewOf(session);
    miss(session);
    expect([stateOf(session).result, viewOf(session).tries]).toEqual([undefined, 2]);
    session.undo();
    miss(session);
    tryAgain(session);
    expect(viewOf(session)).toEqual({ ...dealt, tries: 3 });
    expect(solve(session).tally).toEqual({ game: "rummy", rounds: par, tries: 3 });
    const { save } = stateOf(session);
    expect(readRace(save, makeRace(save, "")).tally.tries).toBe(3);
  });

  it("counts the discards that are left only once no roll will draw", () => {
    const rounds = [1, 3, 1, 1].map((die) => ({ die }));
    const left = [0, 1, 2, 3, 4].map((round) => discardsLeft(rounds, round));
    expect(left).toEqual([undefined, undefined, 2, 1, 0]);
  });

  it("undoes a roll for nothing", () => {
    const session = start(FORESIGHT, seed);
    playTowardPar(session, { type: "roll" }, par);
    session.undo();
    expect([logOf(session), medalFor(solve(session), RUMMY.targets(FORESIGHT))]).toEqual([
      [],
      "gold",
    ]);
  });

  it("ranks by tries, then by time", () => {
    const game = (tries, elapsed) => ({ options: FORESIGHT, tally: { rounds: 4, tries }, elapsed });
    expect(compareResults(game(1, 9), game(2, 1))).toBeLessThan(0);
    expect(compareResults(game(2, 90), game(2, 10))).toBeGreaterThan(0);
  });

  it("is dealt only as a puzzle, once, however often it is asked for", async () => {
    const app = await new App(new Browser()).visit("#/rummy/foresight");
    app.flow.newGame(FORESIGHT);
    await app.press("newGame", FORESIGHT);
    expect(isForesightPuzzle(app.game.toSave().seed)).toBe(true);
    expect(app.browser.keys("game:")).toEqual([`game:${app.game.id}`]);
  });
});

describe.each([MARKET, FORESIGHT])("$mode", (options) => {
  const code = `${options.mode.toUpperCase()}-7KQ2MX`;

  it("has a code, an address and a slot of its own", () => {
    const { readings, isSure } = parseInvitation(`try ${code.toLowerCase()}!`);
    expect([readings, isSure]).toEqual([
      [{ code, address: `#/rummy/${options.mode}?deal=7KQ2MX`, isUnusual: false }],
      true,
    ]);
    expect(parseAddress(makeLink({ options, seed: "7KQ2MX" }))).toMatchObject({
      options,
      slot: `rummy/${options.mode}`,
    });
  });

  it("is saved in today’s format, and replays and races", () => {
    const { save, result } = stateOf(finish(start(options)));
    const stored = encode(save);
    expect([stored.version, stateOf(readGame(stored)).result]).toEqual([FORMAT_VERSION, result]);
    expect(readRace(save, makeRace(save, "")).tally).toEqual(result.tally);
  });

  it("is what Home continues, while the plain address keeps the plain game", async () => {
    const app = await (await new App(new Browser()).visit("#/rummy?ranks=5")).visit(
      `#/rummy/${options.mode}`,
    );
    await settle();
    expect(RUMMY.chosen(app.library.settings.current.value)).toEqual(options);
    expect((await app.visit("#/rummy")).game.options).toEqual(rummyOptions(5));
  });
});
