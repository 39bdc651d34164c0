import fc from "fast-check";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { Problem } from "../../src/play/game/problem.ts";
import { Session } from "../../src/play/game/session.ts";
import { startSession } from "../../src/play/games/save.ts";
import { MAX_ADDRESS_LENGTH, makeAddress, parseAddress } from "../../src/play/links/address.ts";
import { parseInvitation } from "../../src/play/links/invitation.ts";
import { encode, Unreadable } from "../../src/play/storage/formats.ts";
import { FORMAT_VERSION } from "../../src/play/storage/migrations.ts";
import { describeBadBackup } from "../../src/ui/words/backup.ts";
import { describeProblem } from "../../src/ui/words/problems.ts";
import { seededRuns } from "../engine/helpers.ts";
import {
  importText,
  openDevice,
  previewOf,
  read,
  recordsOf,
  sampleText,
} from "./backup/helpers.ts";
import { finish, logOf, readGame, storedResultOf } from "./support/games.ts";

beforeEach(() => vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

const sample = JSON.parse(sampleText());
const { records } = sample;
const under = (prefix) => Object.keys(records).filter((key) => key.startsWith(prefix));
const asToday = (record) => record && { ...record, version: FORMAT_VERSION };
const seatedKeys = under("slot:").map((key) => `game:${records[key].games[0]}`);

/** Values that nearly fit get past the schema, and so reach the engine. */
const values = fc.oneof(
  fc.nat(99),
  fc.array(fc.nat(81), { maxLength: 5 }),
  fc.constantFrom(-1, 0, 1, 2, 0.5, 2 ** 53 - 1, 1e308, null, true, "", "__proto__", [], {}),
  fc.constantFrom("pick", "miss", "swap", "roll", "meld", "discard", "kinds", "playOut", "giveUp"),
  fc.constantFrom("set", "rummy", "classic", "twelve", "OPEN"),
  fc.jsonValue({ maxDepth: 2 }),
);

const EDITS = {
  replace: (parent, key, value) => Object.assign(parent, { [key]: value }),
  nudge: (parent, key) => Object.assign(parent, { [key]: Number(parent[key]) + 1 }),
  remove: (parent, key) => (Array.isArray(parent) ? parent.splice(key, 1) : delete parent[key]),
  repeat: (parent, key) => Array.isArray(parent) && parent.splice(key, 0, parent[key]),
  cut: (parent, key) => Array.isArray(parent) && parent.splice(key),
};

function placesIn(node) {
  if (typeof node !== "object" || node === null) return [];
  return Object.keys(node).flatMap((key) => [[node, key], ...placesIn(node[key])]);
}

/** A JSON value with one to three edits, anywhere in it. */
function mutated(original) {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(...Object.keys(EDITS)), values);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => {
    const root = { value: structuredClone(original) };
    for (const [where, name, value] of edits) {
      const places = placesIn(root);
      if (places.length > 0) EDITS[name](...places[where % places.length], structuredClone(value));
    }
    return root.value;
  });
}

/** A text with a stretch of it replaced. */
function garbled(text) {
  const filler = fc.oneof(
    fc.string({ unit: "binary", maxLength: 4 }),
    fc.constantFrom(...'%?&=/#-{}[]",09A\ud800', "", "9".repeat(400), "-".repeat(5000)),
  );
  const length = fc.constantFrom(0, 1, 2, 10, text.length);
  return fc
    .tuple(fc.noBias(fc.nat(text.length)), length, filler)
    .map(([at, gone, added]) => text.slice(0, at) + added + text.slice(at + gone));
}

const mutatedRecord = (keys) =>
  fc.constantFrom(...keys).chain((key) => fc.tuple(fc.constant(key), mutated(records[key])));

/** Runs a property that says whether its input loaded, and checks that both outcomes were met. */
async function check(inputs, runs, loads) {
  const outcomes = new Set();
  const property = fc.asyncProperty(inputs, async (input) => {
    outcomes.add(await loads(input));
  });
  await fc.assert(property, seededRuns(runs));
  expect(outcomes).toEqual(new Set([true, false]));
}

describe("a mutated save", () => {
  it("is refused with a reason, or can be played to its end", () =>
    check(mutatedRecord(under("game:")), 800, ([, raw]) => {
      const before = structuredClone(raw);
      const game = readGame(raw);
      expect(raw).toEqual(before);
      if (game instanceof Unreadable) expect(game.cause).toMatch(/^(damaged|newer)$/);
      else finish(game);
      return game instanceof Session;
    }));

  it("opens or is kept as found, and costs no other record", () =>
    check(mutatedRecord([...seatedKeys, "settings"]), 150, async ([key, raw]) => {
      const device = await openDevice({ ...records, [key]: raw });
      const after = recordsOf(device);
      for (const other of [...under("game:"), ...under("result:")])
        if (other !== key) expect(after[other]).toEqual(records[other]);
      expect(device.library.unsavedSlots.value).toEqual([]);

      const slot = [device.classic, device.twelve, device.rummy][seatedKeys.indexOf(key)];
      if (!slot || raw === undefined) return true;
      if (slot.session.value) expect(after[key].log).toHaveLength(logOf(slot.session.value).length);
      else {
        expect(slot.trouble.value).toMatch(/damaged|newer/);
        expect(Object.values(after)).toContainEqual(raw);
      }
      return !!slot.session.value;
    }));
});

describe("a mutated backup", () => {
  const files = fc.oneof(
    mutated(sample).map((backup) => JSON.stringify(backup) ?? ""),
    garbled(JSON.stringify(sample)),
    mutatedRecord([...seatedKeys, ...under("slot:"), "settings"]).map(([key, raw]) =>
      JSON.stringify({ ...sample, records: { ...records, [key]: raw } }),
    ),
  );

  it.each([
    ["an empty device", {}],
    ["the device that made it", records],
  ])("is refused with a reason, or merges once and loses nothing, on %s", (_, own) =>
    check(files, 150, async (text) => {
      const backup = await read(text);
      if (backup.fault) {
        expect(describeBadBackup(backup)).toMatch(/^This .{10,300} Nothing was changed\.$/s);
        return false;
      }
      const device = await openDevice(own);
      device.browser.writes = [];
      await previewOf(device, text);
      expect(device.browser.writes).toEqual([]);

      await importText(device, text);
      const after = recordsOf(device);
      expect(device.browser.keys("damaged:")).toEqual([]);
      for (const key of Object.keys(own).filter((key) => /^(game|result):/.test(key)))
        expect(after[key]).toEqual(own[key]);
      for (const key of device.browser.keys("game:"))
        expect(storedResultOf(after[key])).toEqual(asToday(after[key.replace("game", "result")]));

      await importText(device, text);
      expect(recordsOf(device)).toEqual(after);
      return true;
    }),
  );
});

describe("a mutated link", () => {
  const garbledOneOf = (...texts) => fc.constantFrom(...texts).chain(garbled);
  const deal = ({ options, seed }) => startSession({ options, seed, origin: "code" });

  function isRefused(outcome) {
    if (outcome instanceof Problem) expect(describeProblem(outcome)).toMatch(/^.{10,400}$/s);
    return outcome instanceof Problem;
  }

  it("is refused with a reason, or leads to a screen or a game that saves", () => {
    const addresses = ["#/settings", "#/set/twelve?deal=7KQ2MX", "#/rummy?ranks=13&deal=7KQ2MX"];
    return check(garbledOneOf(...addresses), 1500, (address) => {
      const route = parseAddress(address);
      if (address.length > MAX_ADDRESS_LENGTH) expect(route.kind).toBe("length");
      if (isRefused(route)) return false;
      if (route.options) expect(parseAddress(makeAddress(route))).toEqual(route);
      if (route.seed) expect(readGame(encode(deal(route).toSave()))).toBeInstanceOf(Session);
      return true;
    });
  });

  it("has a deal code that is refused with a reason, or names a game that saves", () =>
    check(garbledOneOf("CLASSIC-7KQ2MX", "R13-7KQ2MX"), 1000, (code) => {
      const invitation = parseInvitation(code);
      if (isRefused(invitation)) return false;
      for (const reading of invitation.readings.filter((each) => each.code)) {
        expect(parseInvitation(reading.code).readings).toEqual([reading]);
        const game = deal(parseAddress(reading.address));
        expect(readGame(encode(game.toSave()))).toBeInstanceOf(Session);
      }
      return true;
    }));
});
