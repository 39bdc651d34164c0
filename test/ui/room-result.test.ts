import { beforeAll, describe, expect, it } from "vitest";
import { range, seededRandom } from "../../src/engine/index.ts";
import { loadRules } from "../../src/play/games/list.ts";
import { endedOf, placesBySeat } from "../../src/play/rooms/keep.ts";
import { raceEnding, tableEnding } from "../../src/ui/room-result/ending.ts";
import { roomTag } from "../../src/ui/words/lineup.ts";
import { CLASSIC, rummy, TWELVE } from "../play/support/games.ts";
import { raceGame, tableGame } from "../play/support/room-games.ts";

beforeAll(() => loadRules());

const plain = (text) => text.replace(/[\u2068\u2069]/g, "").replace(/\s/g, " ");

function endingOf({ view, save, session }, seat) {
  const seating = { seat, players: view.players, places: placesBySeat(view, save.log) };
  return view.choice.way === "table"
    ? tableEnding(seating, session.state.value)
    : raceEnding(seating, view.choice.options, view.standings);
}

function said(game, seat = undefined) {
  const { headline, margin } = endingOf(game, seat);
  return [headline, margin].map(plain);
}

describe("one table", () => {
  const NAMES = ["Ann", "Bo", "", "ann", "Ed"];

  it.each([
    [[1, 1, 0], 0, "Bo wins", "by 1 point · Ended early"],
    [[1, 1, 1, 0], 1, "You win!", "by 2 points · Ended early"],
    [[2, 3], 0, "Rabbit and ann 2 share the win", "Ended early"],
    [[2, 3], 3, "You share the win", "Ended early"],
    [[0, 1, 2, 3], undefined, "4 players share the win", "Ended early"],
    [[0, 1, 2, 3, 4], 0, "It’s a tie", "Ended early"],
    [[], 0, "No winner", "Ended early"],
  ])("with sets taken by %j, seat %s reads: %s, %s", (takers, seat, ...words) => {
    expect(said(tableGame(NAMES, takers), seat)).toEqual(words);
  });

  it.each(range(0, 30))("is true of whole game %i", (seed) => {
    const random = seededRandom(`${seed}`);
    const names = range(0, 2 + random(7)).map((seat) => `P${seat}`);
    const takers = range(0, 27).map(() => random(names.length));
    const game = tableGame(names, takers, { seed: `T${seed}`, mode: "classic" });
    const { log } = game.save;
    const sets = names.map((_, seat) => log.filter((event) => event.seat === seat).length);
    const [most, next] = sets.toSorted((a, b) => b - a);

    const [headline, margin] = said(game);
    if (most === next) expect([headline, margin]).toEqual([expect.not.stringMatching(/wins$/), ""]);
    else {
      expect(headline).toBe(`${names[sets.indexOf(most)]} wins`);
      expect(margin).toMatch(new RegExp(`^by ${most - next} points?$`));
    }
    for (const { seat, place, figure, line } of endingOf(game, 0).finishers) {
      expect(place).toBe(1 + sets.filter((other) => other > sets[seat]).length);
      expect(figure).toBe(`${sets[seat]}`);
      const times = log.flatMap(({ at, seat: taker }, i) =>
        taker === seat ? at - (log[i - 1]?.at ?? 0) : [],
      );
      const quickest = /Quickest: ([\d.]+)/.exec(plain(line))?.[1];
      expect(quickest && 1000 * quickest).toEqual(
        times.length > 0 ? expect.closeTo(Math.min(...times)) : undefined,
      );
    }
  });
});

describe("a race", () => {
  const [ann, bo] = [{ name: "Ann" }, { name: "Bo" }];

  it.each([
    ["by time", CLASSIC, [ann, { ...bo, pace: 900 }], "Bo wins", "by 2.50 s"],
    ["to the same time", CLASSIC, [ann, bo], "It’s a tie", ""],
    ["by time, with equal sets", TWELVE, [ann, { ...bo, pace: 1001 }], "Ann wins", "by 0.02 s"],
    ["to the same round", rummy(5), [ann, { ...bo, pace: 9 }], "It’s a tie", ""],
    ["with a straggler", CLASSIC, [{ ...ann, moves: 3 }, bo], "Bo wins", "Nobody else finished"],
  ])("won %s", (_, options, racers, ...words) => {
    expect(said(raceGame(options, racers))).toEqual(words);
  });

  it("that nobody finished goes to the furthest, if anyone has begun", () => {
    const stopped = (...moves) =>
      raceGame(
        CLASSIC,
        moves.map((n) => ({ moves: n })),
      );
    expect(said(stopped(2, 5))).toEqual(["Bird wins", "Nobody finished"]);
    expect(said(stopped(0, 0))).toEqual(["No winner", "Nobody finished"]);
  });

  it.each([
    [rummy(5), { rounds: 4 }, { rounds: 6 }, "by 2 rounds"],
    [TWELVE, { sets: 21 }, { sets: 20 }, "by 1 set"],
    [{ ...rummy(13), mode: "foresight" }, { tries: 1 }, { tries: 3 }, "by 2 tries"],
  ])("in %j is won in its own unit, however slowly", (options, better, worse, margin) => {
    const game = raceGame(options.mode === "foresight" ? rummy(5) : options, [
      ann,
      { ...bo, pace: 9 },
    ]);
    const standings = game.view.standings.map((standing, seat) => ({
      ...standing,
      tally: { ...standing.tally, ...[better, worse][seat] },
    }));
    const view = { ...game.view, choice: { way: "race", options }, standings };
    expect(said({ ...game, view })).toEqual(["Ann wins", margin]);
  });

  it("of 40 lists this player first among their equals, and is tagged with their place", () => {
    const racers = range(0, 40).map((seat) => ({ pace: 1000 + 100 * (seat % 4) }));
    const game = raceGame(rummy(5), racers.with(0, { moves: 1 }), { seat: 22 });
    const { finishers } = endingOf(game, 22);
    expect(finishers[0]).toMatchObject({ seat: 22, isMe: true, place: 1 });
    expect(finishers.at(-1)).toMatchObject({ seat: 0, place: 40, figure: undefined });
    expect(plain(roomTag(endedOf(game).result.lineup))).toBe("in a room · 1st of 40");
  });
});
