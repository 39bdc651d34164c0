import { readFileSync } from "node:fs";
import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { SET_MODE_NAMES, seededRandom } from "../../../src/engine/index.ts";
import { makeDealCode } from "../../../src/play/games/codes.ts";
import { makeAddress, parseAddress } from "../../../src/play/links/address.ts";
import { tidyName } from "../../../src/play/links/name.ts";
import { makeRace, readRace, verdictOn } from "../../../src/play/links/race.ts";
import { takeHint } from "../../../src/play/set/hints.ts";
import { fullScore } from "../../../src/ui/words/scores.ts";
import { seededRuns } from "../../engine/helpers.ts";
import { aMiss, CLASSIC, nextMove, rummy, start, stateOf, viewOf } from "../support/games.ts";
import { finishTimed } from "../support/timed.ts";

const PINNED = JSON.parse(
  readFileSync(new URL("../../fixtures/races.json", import.meta.url), "utf8"),
);

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

function addressOf(session, name = "Ada") {
  const { save } = stateOf(session);
  return makeAddress({ ...save, race: makeRace(save, name) });
}

/** The challenger that an address leads to, or its fault, or nothing if it holds no race. */
function follow(address) {
  const route = parseAddress(address);
  return route.race && readRace(route, route.race);
}

/** Never melds, and rolls for every last card: the most moves that a deal can take. */
function dawdle(session) {
  return viewOf(session).phase === "discard" ? nextMove(session) : { type: "roll" };
}

// Links outlive the release that made them. Never edit the file to fit.
it.each(Object.entries(PINNED))("reads the pinned %s link", (_, { address, ...challenger }) => {
  expect(follow(address)).toMatchObject(challenger);
});

describe("a link", () => {
  const games = [
    ...SET_MODE_NAMES.map((mode) => ({ game: "set", mode })),
    ...[3, 13, 99].map(rummy),
  ];

  it.each(games)("carries a game of %j", (options) => {
    const session = finishTimed(start(options));
    const { tally, elapsed } = stateOf(session).result;
    expect(follow(addressOf(session))).toMatchObject({
      name: "Ada",
      tally,
      elapsed,
      assisted: false,
    });
  });

  it("gives the challenger's progress, and no card", () => {
    const { progress } = follow(addressOf(finishTimed(start({ game: "set", mode: "puzzle" }))));
    expect(progress).toEqual([0, 1, 2, 3, 4, 5, 6].map((count) => ({ at: 1500 * count, count })));
  });

  it("owns up to hints, and does not grow with them or with misses", () => {
    const session = start(CLASSIC);
    for (let i = 0; i < 300; i++) session.play({ type: "miss", cards: aMiss(session) });
    for (let i = 0; i < 4; i++) takeHint(session);
    const address = addressOf(finishTimed(session));
    expect(follow(address).assisted).toBe(true);
    expect(address).toHaveLength(addressOf(finishTimed(start(CLASSIC))).length + "H0".length);
  });

  it.each([
    ["Classic", CLASSIC, 600_000, undefined],
    ["13 ranks", rummy(), 600_000, undefined],
    ["13 ranks with no meld", rummy(), 30_000, dawdle],
  ])("is under 1,000 characters for a slow game of %s", (_, options, pause, choose) => {
    const lengths = Array.from({ length: 20 }, (_, i) => {
      const address = addressOf(
        finishTimed(start(options, `SEED${i}`), pause, choose),
        "🎲".repeat(20),
      );
      expect(address).toContain("race=");
      return address.length;
    });
    expect(Math.max(...lengths)).toBeLessThan(1000);
  });

  it("carries the deal alone past the limit", () => {
    expect(addressOf(finishTimed(start(rummy(99)), 1500, dawdle))).toBe(
      "#/rummy?ranks=99&deal=TEST",
    );
  });

  it("says when it is from a newer release", () => {
    expect(follow(PINNED.classic.address.replace("race=1-", "race=2-"))).toBe("newer");
  });

  it("is refused if its moves don't replay to the end, whatever its checksum", () => {
    const { save } = stateOf(finishTimed(start(CLASSIC)));
    const [first, ...rest] = save.log;
    for (const log of [
      [],
      save.log.slice(0, -1),
      [first, first, ...rest],
      [...save.log, rest.at(-1)],
    ])
      expect(readRace(save, makeRace({ ...save, log }, ""))).toBe("broken");
  });
});

describe.each(["classic", "rummy", "daily"])("the %s link", (name) => {
  const { address } = PINNED[name];

  it("is found out wherever it is cut off after the deal, and keeps the deal", () => {
    const dealEnd = address.search(/&(name|race)=/);
    const { race: _race, answers: _answers, ...deal } = parseAddress(address);
    for (let length = 0; length < address.length; length++) {
      const cut = address.slice(0, length);
      expect(follow(cut), cut).toBe(length > dealEnd + 1 ? "broken" : undefined);
      if (length >= dealEnd) expect(parseAddress(cut)).toMatchObject(deal);
    }
  });

  it("gives no other challenger when it is altered", () => {
    const random = seededRandom(name);
    const alphabet = [..."0123456789abcxyzPSHRMDKO.-&=%?#/ +é🎲"];
    const challenger = follow(address);
    let refused = 0;
    for (let i = 0; i < 600; i++) {
      const at = random(address.length);
      const inserted = random(3) > 0 ? alphabet[random(alphabet.length)] : "";
      const altered = address.slice(0, at) + inserted + address.slice(at + random(3));
      const outcome = follow(altered);
      if (typeof outcome === "object") expect(outcome, altered).toEqual(challenger);
      else refused++;
    }
    expect(refused).toBeGreaterThan(450);
  });
});

describe("the verdict", () => {
  const game = (elapsed, traits) => ({
    options: CLASSIC,
    tally: { sets: 24 },
    finished: true,
    assisted: false,
    elapsed,
    ...traits,
  });

  it.each([
    ["won", game(24_100), game(24_900), ["0:24.10", "0:24.90"]],
    ["lost", game(24_130), game(24_129), ["0:24.13", "0:24.12"]],
    ["tied", game(24_129), game(24_120), ["0:24.12", "0:24.12"]],
    ["lost", game(10_000, { assisted: true }), game(75_000), ["0:10.00", "1:15.00"]],
    ["won", game(75_000), game(10_000, { assisted: true }), ["1:15.00", "0:10.00"]],
    ["lost", game(1000, { finished: false }), game(9000), ["0:01.00", "0:09.00"]],
  ])("is %s, as the hundredths show: %#", (verdict, mine, theirs, scores) => {
    expect([verdictOn(mine, theirs), [mine, theirs].map(fullScore)]).toEqual([verdict, scores]);
  });
});

describe("a name", () => {
  it.each([
    ["  Ada \n Lovelace ", "Ada Lovelace"],
    ["\u202eAda\u0000", "Ada"],
    ["A".repeat(21), "A".repeat(20)],
    ["🎲".repeat(21), "🎲".repeat(20)],
    ["<b>&race=1#%</b>", "<b>&race=1#%</b>"],
  ])("%j travels as %j", (typed, name) => {
    expect(follow(addressOf(finishTimed(start(rummy(3))), typed)).name).toBe(name);
  });

  it("never breaks its own link", () => {
    const session = finishTimed(start(rummy(3)));
    const property = fc.property(fc.string({ unit: "binary", maxLength: 30 }), (typed) => {
      expect(follow(addressOf(session, typed)).name).toBe(tidyName(typed));
    });
    fc.assert(property, seededRuns(200));
  });

  it("is refused when too long, even with a checksum to match", () => {
    const { save } = stateOf(finishTimed(start(rummy(3))));
    const [, body] = makeRace(save, "").moves.split("-");
    const signedBy = (name) => {
      const check = seededRandom(`${makeDealCode(save)} ${name} ${body}`)(2 ** 32).toString(36);
      return readRace(save, { name, moves: `1-${body}-${check}` });
    };
    expect(signedBy("A".repeat(20)).name).toHaveLength(20);
    expect(signedBy("A".repeat(21))).toBe("broken");
  });
});
