import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { SET_MODE_NAMES } from "../../../src/engine/index.ts";
import { makeDealCode, prefixOf } from "../../../src/play/games/codes.ts";
import { dailyDeal } from "../../../src/play/games/daily.ts";
import { makeLink, parseAddress } from "../../../src/play/links/address.ts";
import { parseInvitation } from "../../../src/play/links/invitation.ts";
import { makeRace, readRace } from "../../../src/play/links/race.ts";
import { SET_ANALYSIS } from "../../../src/play/set/analysis.ts";
import { offered, SET, strictIf, switchStrict } from "../../../src/play/set/description.ts";
import { canBeStrict } from "../../../src/play/set/kind.ts";
import { standingOf } from "../../../src/play/stats/standing.ts";
import { encode } from "../../../src/play/storage/formats.ts";
import { describeProblem } from "../../../src/ui/words/problems.ts";
import { App } from "../support/app.ts";
import { Browser, settle } from "../support/browser.ts";
import { aMiss, CLASSIC, readGame, start, stateOf, TWELVE } from "../support/games.ts";
import { takeFirst, tap } from "../support/set.ts";
import { digestOfAll } from "../support/stats.ts";
import { finishTimed } from "../support/timed.ts";

const STRICT = { ...CLASSIC, strict: true };

beforeEach(() => vi.useFakeTimers({ now: new Date("2026-03-08T09:00Z") }));
afterEach(() => vi.useRealTimers());

function missing(misses, options = STRICT, seed = "S2") {
  const session = start(options, seed);
  for (let i = 0; i < misses; i++) tap(session, aMiss(session));
  return session;
}

describe("the penalty", () => {
  it("goes on the clock at once, and only in a strict game", () => {
    expect([missing(2).elapsed(), missing(2, CLASSIC).elapsed()]).toEqual([20_000, 0]);
  });

  it("is in the result and the race, once", () => {
    const session = finishTimed(missing(2), 1000);
    const { game, result } = stateOf(session);
    expect(result.elapsed).toBe(1000 * result.tally.sets + 20_000);
    expect(session.clock.elapsed()).toBe(result.elapsed);
    expect(readRace(game, makeRace(game, "Ann")).elapsed).toBe(result.elapsed);
  });

  it("is not paid again when the game is loaded", () => {
    const session = readGame(encode(missing(1).toSave()));
    expect([session.elapsed(), session.penalty()]).toEqual([10_000, 10_000]);
  });

  it("is not paid for a set that was found already", () => {
    const session = start(strictIf(true, "puzzle"));
    tap(session, takeFirst(session));
    expect([stateOf(session).view.last.type, session.elapsed()]).toEqual(["miss", 0]);
  });

  it("can't be missing from a save", () => {
    const save = { ...missing(1, CLASSIC).toSave(), options: STRICT };
    expect(readGame(encode(save)).cause).toBe("damaged");
  });
});

describe("codes and addresses", () => {
  const all = SET_MODE_NAMES.filter(canBeStrict).map((mode) => strictIf(true, mode));

  it.each(all)("carry $mode as strict", (options) => {
    const deal = { options, seed: "7KQ2MX" };
    const { readings, isSure } = parseInvitation(`Try ${makeDealCode(deal)} today`);
    expect(isSure).toBe(true);
    expect(parseAddress(readings[0].address)).toMatchObject(deal);
    expect(parseAddress(makeLink(deal))).toMatchObject(deal);
  });

  it("have no prefix that begins with another", () => {
    const prefixes = [...all, ...SET_MODE_NAMES.map((mode) => strictIf(false, mode))].map(prefixOf);
    expect(prefixes.filter((a) => prefixes.some((b) => a !== b && a.startsWith(b)))).toEqual([]);
  });

  it.each(["strict classic 7kq2mx", "Strict-Classic-7KQ2MX"])("read %s", (text) => {
    expect(parseInvitation(text).readings).toEqual([
      {
        code: "STRICTCLASSIC-7KQ2MX",
        address: "#/set/classic/strict?deal=7KQ2MX",
        isUnusual: false,
      },
    ]);
  });

  it("refuse a mode that has no misses", () => {
    for (const problem of [parseInvitation("STRICTTWELVE-A"), parseAddress("#/set/twelve/strict")])
      expect(describeProblem(problem)).toBe("Twelve can’t be played as a strict game.");
    const save = { ...start(TWELVE).toSave(), options: { ...TWELVE, strict: true } };
    expect(readGame(encode(save)).cause).toBe("damaged");
  });
});

it("leaves penalties out of the pace that suggests the computer's level", () => {
  const suggested = (options) =>
    digestOfAll([stateOf(finishTimed(missing(8, options), 5000)).result]).contests.suggested;
  expect([suggested(CLASSIC), suggested(STRICT)]).toEqual([6, 6]);
});

it("leaves penalties out of the time that each kind of set takes", () => {
  const kinds = (options) => {
    const { seed, log } = finishTimed(missing(2, options), 1000).toSave();
    return SET_ANALYSIS.study(options, seed, log).kinds;
  };
  expect(kinds(STRICT)).toEqual(kinds(CLASSIC));
});

it("has records of its own, but not on cards that have been played plain", () => {
  const play = (options, seed, pause) => stateOf(finishTimed(start(options, seed), pause)).result;
  const results = [play(CLASSIC, "A", 1000), play(STRICT, "B", 3000), play(STRICT, "A", 500)];
  const [plain, strict, repeat] = results;
  expect(digestOfAll(results).boards.map(({ best }) => best)).toEqual([strict, plain]);
  expect(standingOf(repeat, results)).toMatchObject({ isRepeat: true, best: strict });
});

describe("the switch", () => {
  async function switched(isOn) {
    const app = await new App(new Browser()).visit("#/modes/set");
    app.library.settings.change(switchStrict(isOn));
    return app;
  }
  const settingsOf = (app) => app.library.settings.current.value;

  it("decides what Modes and Home offer", async () => {
    const settings = settingsOf(await switched(true));
    expect([offered(settings, "classic"), SET.chosen(settings)]).toEqual([STRICT, STRICT]);
    expect(offered(settings, "twelve")).toEqual(TWELVE);
  });

  it("stays on through the daily game, and another like it", async () => {
    const app = await (await switched(true)).visit("#/daily/set");
    expect(app.game.options).toEqual(dailyDeal("set", "2026-03-08").options);
    app.flow.play(app.game.options);
    await settle();
    expect([app.game.day, offered(settingsOf(app), "classic")]).toEqual([undefined, STRICT]);
  });

  it.each([
    [true, CLASSIC],
    [true, TWELVE],
    [false, STRICT],
  ])("stays %s through a link to %o, which Home then continues", async (isOn, options) => {
    const app = await (await switched(isOn)).visit(makeLink({ options, seed: "S2" }));
    const settings = settingsOf(await app.reload());
    expect(offered(settings, "classic")).toEqual(isOn ? STRICT : CLASSIC);
    expect(SET.chosen(settings)).toEqual(options);
  });
});

it("keeps its game apart from the plain one, through a reload", async () => {
  let app = await new App(new Browser()).visit("#/set/classic/strict?deal=S2");
  tap(app.game, aMiss(app.game));
  await settle();
  app = await (await app.reload()).visit("#/set/classic?deal=S2");
  expect([app.game.options, app.flow.question.value]).toEqual([CLASSIC, undefined]);
  await app.visit("#/set/classic/strict");
  expect(app.game.penalty()).toBe(10_000);
});
