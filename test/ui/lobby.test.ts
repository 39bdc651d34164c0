import { describe, expect, it } from "vitest";
import { range } from "../../src/engine/index.ts";
import { MAX_RACERS, MAX_WATCHERS } from "../../src/play/rooms/view.ts";
import { invitationLink } from "../../src/ui/members/link.ts";
import { animalOf, colourOf } from "../../src/ui/members/looks.ts";
import { namesOf } from "../../src/ui/members/names.ts";
import { atOneTable, isAtStake, obstacleToStart } from "../../src/ui/members/state.ts";
import { comingsLine } from "../../src/ui/room/comings.ts";

const LOOKS = range(0, MAX_RACERS + MAX_WATCHERS);
const count = (values) => new Set(values).size;

function luminance(colour) {
  const [r, g, b] = colour
    .match(/\w\w/g)
    .map((hex) => Number.parseInt(hex, 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

describe("looks", () => {
  it("differ in both colour and animal at a full table, and in one of them in a full room", () => {
    expect(count(LOOKS.slice(0, 8).map(colourOf))).toBe(8);
    expect(count(LOOKS.slice(0, 8).map(animalOf))).toBe(8);
    expect(count(LOOKS.map((look) => colourOf(look) + animalOf(look)))).toBe(LOOKS.length);
  });

  it("have colours that white can be read on", () => {
    for (const colour of LOOKS.map(colourOf))
      expect(1.05 / (luminance(colour) + 0.05), colour).toBeGreaterThanOrEqual(4.5);
  });
});

describe("names", () => {
  const named = (...names) => namesOf(names.map((name, look) => ({ name, look })));

  it("are the animals' until they are given, and all differ", () => {
    expect(named("", " \u202e ", " Bo ")).toEqual(["Cat", "Bird", "Bo"]);
    expect(count(named(...LOOKS.map(() => "")))).toBe(LOOKS.length);
  });

  it("give the later namesake a number that nobody has", () => {
    expect(named("Sam", "sam", "Sam 2", "Sam")).toEqual(["Sam", "sam 3", "Sam 2", "Sam 4"]);
    expect(named("", "Cat")).toEqual(["Cat", "Cat 2"]);
  });
});

describe("an invitation", () => {
  const SITE = "http://192.168.1.5:8080/";

  it("keeps the page's own address and sub-path, without its query", () => {
    expect(invitationLink("K7M4QX", "https://example.org/sets/?from=x#/room/k7m4qx", SITE)).toBe(
      "https://example.org/sets/#/room/K7M4QX",
    );
  });

  it.each(["localhost", "sets.localhost", "127.0.0.1", "127.1.2.3", "0.0.0.0", "[::1]"])(
    "never names %s",
    (host) => {
      const page = `http://${host}:8080/`;
      expect(invitationLink("K7M4QX", page, SITE)).toBe(`${SITE}#/room/K7M4QX`);
      expect(invitationLink("K7M4QX", page)).toBeUndefined();
      expect(invitationLink("K7M4QX", page, page)).toBeUndefined();
    },
  );
});

describe("the lobby", () => {
  const roomOf = (way, players, others = []) => ({
    choice: { way },
    members: [...range(0, players).map(() => ({})), ...others],
  });

  it("counts neither watchers nor those who are away towards a start", () => {
    const others = [{ isAway: true }, { isWatching: true }];
    expect(obstacleToStart(roomOf("race", 1, others))).toBe("too-few");
    expect(obstacleToStart(roomOf("table", 8, others))).toBeUndefined();
    expect(obstacleToStart(roomOf("table", 9))).toBe("too-many");
    expect(obstacleToStart(roomOf("race", 9))).toBeUndefined();
  });

  it("has no table for a solo mode, or for Rummy", () => {
    expect(atOneTable({ game: "set", mode: "ultra" })).toEqual({ way: "table", mode: "ultra" });
    expect(atOneTable({ game: "set", mode: "puzzle" })).toBeUndefined();
    expect(atOneTable({ game: "rummy", ranks: 13 })).toBeUndefined();
  });

  it("sees a game at stake only for someone who is still playing it", () => {
    const game = {
      players: [{ id: 1 }, { id: 2 }],
      standings: [{ state: "playing" }, { state: "finished" }],
    };
    expect([1, 2, 3].map((id) => isAtStake({ game }, id))).toEqual([true, false, false]);
    expect(isAtStake({ game: { ...game, standings: [] } }, 2)).toBe(true);
    expect(isAtStake({ game: { ...game, isOver: true } }, 1)).toBe(false);
  });

  it("names a few who come or go, and counts a crowd", () => {
    const people = (from, to) => range(from, to).map((id) => ({ id, shownAs: `P${id}` }));
    const line = (...both) => comingsLine(...both).replace(/[\u2066-\u2069]/g, "");
    expect(line(people(0, 2), people(0, 2))).toBe("");
    expect(line(people(0, 2), people(1, 4))).toBe("Joined: P2 and P3. Left: P0.");
    expect(line(people(0, 1), people(0, 40))).toBe("Joined: 39 players.");
  });
});
