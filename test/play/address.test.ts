import fc from "fast-check";
import { expect, it } from "vitest";
import { makeAddress, parseAddress } from "../../src/play/address.ts";
import { Problem } from "../../src/play/problem.ts";
import { seededRuns } from "../engine/helpers.ts";
import { CLASSIC, rummy, TWELVE } from "./support/games.ts";

const game = (slot, options, seed) => ({ screen: "game", slot, options, seed });

it.each([
  ["", { screen: "" }],
  ["#/", { screen: "" }],
  ["#/help", { screen: "help" }],
  ["#/set", game("set/classic", CLASSIC)],
  ["#/Set/TWELVE/", game("set/twelve", TWELVE)],
  ["#/set/classic?deal=7kq-2%20mx&from=chat", game("set/classic", CLASSIC, "7KQ2MX")],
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

it("any text is a route or a problem", () => {
  const starts = fc.constantFrom("", "#/", "#/set/", "#/set/classic?deal=", "#/rummy?ranks=");
  const property = fc.property(starts, fc.string({ unit: "binary" }), (start, rest) => {
    const route = parseAddress(start + rest);
    return route instanceof Problem || "screen" in route;
  });
  fc.assert(property, seededRuns(500));
});
