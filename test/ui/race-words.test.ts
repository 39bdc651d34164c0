import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/index.ts";
import { rummyOptions } from "../../src/play/rummy/options.ts";
import { commentator } from "../../src/ui/room-race/commentator.ts";
import { racersOf } from "../../src/ui/room-race/racers.ts";
import { standingLine } from "../../src/ui/words/standings.ts";

const set = (mode) => ({ game: "set", mode });
const inSet = (sets, state = "playing", elapsed = 83_450) => ({
  ...{ state, elapsed, share: sets / 27 },
  ...{ progress: { count: sets }, tally: { game: "set", sets, misses: 0 } },
});
const inRummy = (round, count, state = "playing", tries = undefined) => ({
  ...{ state, elapsed: 83_450, share: 0.5 },
  ...{ progress: { round, count }, tally: { game: "rummy", rounds: round, tries } },
});
const viewOf = (standings) => ({
  ...{ number: 1, seed: "A", isOver: false, choice: { way: "race", options: set("classic") } },
  players: standings.map((_, id) => ({ id, name: "", look: id, wait: 0 })),
  standings,
});
const plain = (text) => text.replace(/\p{Cf}/gu, "").replace(/\s/g, " ");

describe("a racer's line", () => {
  it.each([
    [set("classic"), inSet(1), "1 set"],
    [set("quad"), inSet(3), "3 quads"],
    [set("classic"), inSet(7, "gaveUp"), "7 sets · Unfinished"],
    [set("classic"), inSet(25, "finished"), "1:23.45"],
    [set("twelve"), inSet(21, "finished"), "21 sets in 1:23.45"],
    [rummyOptions(13), inRummy(0, 5), "just dealt"],
    [rummyOptions("market"), inRummy(4, 1), "Round 4 · 1 alone"],
    [rummyOptions("market"), inRummy(4, 0, "finished"), "Out in 4"],
    [rummyOptions("foresight"), inRummy(3, 2, "playing", 2), "try 2"],
    [rummyOptions("foresight"), inRummy(3, 0, "finished", 2), "2 tries in 1:23.45"],
  ])("in %j for %j is %s", (options, standing, line) => {
    expect(plain(standingLine(options, standing))).toBe(line);
  });
});

it("gives nobody a place before anyone has moved, and ties share one", () => {
  const places = (...sets) => racersOf(viewOf(sets.map((n) => inSet(n)))).map(({ place }) => place);
  expect(places(0, 0)).toEqual([undefined, undefined]);
  expect(places(0, 2, 2)).toEqual([1, 1, 3]);
});

describe("the commentary", () => {
  const start = viewOf(range(0, 5).map(() => inSet(0)));
  const after = (changes) => viewOf(start.standings.map((old, seat) => changes[seat] ?? old));
  const done = (seconds) => inSet(25, "finished", 1000 * seconds);

  it("names who has finished, once, with the listener's place", () => {
    const comment = commentator(set("classic"), 0, start);
    const view = after({ 1: done(90) });
    expect(plain(comment(view))).toBe("Bird finished: 1:30.00 · 2nd of 5");
    expect(comment(view)).toBe("");
  });

  it("counts a crowd of finishers, and gives a watcher no place", () => {
    const comment = commentator(set("classic"), undefined, start);
    const view = after({ 0: done(93), 1: done(92), 2: done(91), 3: done(90) });
    expect(plain(comment(view))).toBe("Turtle finished: 1:30.00, Rabbit finished: 1:31.00, +2");
  });

  it("tells of a place that keeps changing only now and then", () => {
    const comment = commentator(set("classic"), 0, start);
    const said = range(0, 11).map((turn) => comment(after({ [turn % 2]: inSet(1) })));
    expect(said.filter(Boolean)).toEqual(["1st of 5", "2nd of 5", "1st of 5"]);
  });
});
