import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { Problem } from "../../../src/play/game/problem.ts";
import { makeAddress, makeLink, parseAddress } from "../../../src/play/links/address.ts";
import { seededRuns } from "../../engine/helpers.ts";
import { CLASSIC, dailyGame, rummy, TWELVE } from "../support/games.ts";

const game = (slot, options, seed) => ({
  screen: "game",
  game: slot.split("/")[0],
  slot,
  options,
  seed,
});

it.each([
  ["", { screen: "" }],
  ["#/", { screen: "" }],
  ["#/help", { screen: "help" }],
  ["#/set", game("set/classic", CLASSIC)],
  ["#/Set/TWELVE/", game("set/twelve", TWELVE)],
  ["#/set/classic?deal=7kq-2%20mx&from=chat", game("set/classic", CLASSIC, "7KQ2MX")],
  ["#/set/classic?deal=one&deal=two", game("set/classic", CLASSIC, "ONE")],
  ["#/rummy", game("rummy")],
  ["#/rummy?ranks=5", game("rummy", rummy(5))],
  ["#/rummy?deal=abc", game("rummy", rummy(13), "ABC")],
])("%j is read", (address, route) => {
  expect(parseAddress(address)).toEqual(route);
});

it.each([
  ["#/poker", "address", "#/poker"],
  ["#/rummy/13", "address", "#/rummy/13"],
  ["#/set/speed", "mode", "speed"],
  ["#/link/abcd/set/speed?deal=7KQ2MX", "mode", "speed"],
  ["#/set/constructor", "mode", "constructor"],
  ["#/rummy?ranks=7.5", "ranks", "7.5"],
  ["#/rummy?ranks=", "ranks", ""],
  ["#/set/classic?deal=", "seed", ""],
  ["#/set/classic?deal=%", "seed", "%"],
  ["#/rummy?ranks=5&deal=é", "seed", "é"],
])("%j has a problem with its %s", (address, kind, given) => {
  expect(parseAddress(address)).toStrictEqual(new Problem(kind, given));
});

it.each([
  [{ options: CLASSIC }, "#/set/classic"],
  [{ options: TWELVE, seed: "AB" }, "#/set/twelve?deal=AB"],
  [{ options: rummy(7), seed: "AB" }, "#/rummy?ranks=7&deal=AB"],
])("%j has the address %s", (deal, address) => {
  expect(makeAddress(deal)).toBe(address);
  expect(parseAddress(address)).toMatchObject(deal);
});

const RACE = { name: "A & B 100%", moves: "1-R0M5.0a0b-x1" };
const WANTED = [
  { options: CLASSIC, seed: "7KQ2MX" },
  { options: rummy(20), seed: "7KQ2MX", race: RACE },
  dailyGame("set", "2020-03-08"),
];

describe.each(WANTED.flatMap((wanted) => [makeAddress(wanted), makeLink(wanted)]))("%s", (link) => {
  it.each([
    ["ends in a full stop", `${link}.`],
    ["ends in a bracket and more", `${link})!`],
    ["ends in an escaped quotation mark", `${link}%22`],
    ["has gained a query", `${link}?fbclid=x`],
    ["has gained a parameter", `${link}&utm_source=a.`],
    ["is percent-encoded", `#${encodeURIComponent(link.slice(1))}`],
    [
      "is encoded twice, with a query",
      `#${encodeURIComponent(encodeURIComponent(link.slice(1)))}?fbclid=x`,
    ],
    ["has only its query encoded", link.replace(/\?.*/, encodeURIComponent)],
    ["has been through HTML", link.replaceAll("&", "&amp;")],
  ])("is read the same when it %s", (_, mangled) => {
    expect(parseAddress(link).screen).toBe("game");
    expect(parseAddress(mangled)).toEqual(parseAddress(link));
  });
});

it.each(WANTED)(
  "a shared link has its address's game, and no piece of it deals another: %#",
  (wanted) => {
    const link = makeLink(wanted);
    expect(parseAddress(link)).toEqual(parseAddress(makeAddress(wanted)));
    for (let length = "#/l".length; length < link.length; length++) {
      const route = parseAddress(link.slice(0, length));
      if (route instanceof Problem) expect(route.kind).toBe("cut");
      else {
        expect(route).toMatchObject({ options: wanted.options, seed: wanted.seed });
        expect(route.race.moves.length).toBeLessThan(RACE.moves.length);
      }
    }
  },
);

it("any text is a route or a problem", () => {
  const starts = fc.constantFrom("", "#/", "#/set/", "#/set/classic?deal=", "#/rummy?ranks=");
  const property = fc.property(starts, fc.string({ unit: "binary" }), (start, rest) => {
    const route = parseAddress(start + rest);
    return route instanceof Problem || "screen" in route;
  });
  fc.assert(property, seededRuns(500));
});
