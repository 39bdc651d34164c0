import fc from "fast-check";
import { expect, it, vi } from "vitest";
import { SET_MODE_NAMES } from "../../../../src/engine/index.ts";
import { replay } from "../../../../src/play/games/save.ts";
import { optionsOf } from "../../../../src/play/rooms/places.ts";
import {
  PhoneMessageSchema,
  readMessage,
  ServerMessageSchema,
} from "../../../../src/play/rooms/protocol.ts";
import { RoomEventSchema, readHello } from "../../../../src/play/rooms/referee/index.ts";
import { rummyOptions } from "../../../../src/play/rummy/options.ts";
import { indexesOf } from "../../../engine/helpers.ts";
import { CLASSIC } from "../../support/games.ts";
import { pass, race, roomOf, table, useFakeTime } from "./stage.ts";

useFakeTime();

const SEEDED = { seed: 22 };
const small = fc.nat(4);
const count = fc.oneof(small, fc.nat(20_000), fc.constant(Number.MAX_SAFE_INTEGER));
const cards = fc.array(fc.oneof(fc.nat(81), count), { maxLength: 6 });
const record = (type, fields = {}) => fc.record({ type: fc.constant(type), ...fields });

const choice = fc.oneof(
  fc.constantFrom("classic", "sprint", "junior", "quad").map(table),
  fc.constantFrom(...SET_MODE_NAMES).map((mode) => race({ game: "set", mode })),
  fc.constantFrom(3, 13, "market", "foresight").map((kind) => race(rummyOptions(kind))),
);
const move = fc.oneof(
  fc.record({
    type: fc.constantFrom("roll", "kinds", "playOut", "missedPar", "giveUp"),
    at: count,
  }),
  fc.record({
    type: fc.constantFrom("pick", "miss", "swap", "hint", "take", "meld", "melds", "discard"),
    cards,
    at: count,
  }),
  fc.jsonValue(),
);
const order = fc.oneof(
  record("choose", { choice }),
  record("wait", { member: small, wait: fc.constantFrom(0, 5) }),
  record("remove", { member: small }),
  record("door", { isClosed: fc.boolean() }),
  record("start"),
  record("end", { game: small }),
);
const gameMove = fc.oneof(
  record("pick", { game: small, table: small, cards, at: count }),
  record("moves", { game: small, from: small, events: fc.array(move, { maxLength: 3 }) }),
);
const wellFormed = fc.oneof(
  { arbitrary: order, weight: 6 },
  { arbitrary: gameMove, weight: 4 },
  record("pong", { ping: count }),
  record("rename", { name: fc.string({ unit: "binary", maxLength: 40 }) }),
  record("look", { look: small }),
  record("watch", { isWatching: fc.boolean() }),
  record("ready", { game: small, isReady: fc.boolean() }),
  record("leave"),
);

const garbage = fc.oneof(
  fc.string({ unit: "binary" }),
  fc.json(),
  fc.constantFrom("[".repeat(16_000), '{"type":"__proto__"}', '{"type":"start","seat":1}'),
  // A real message that has been cut short, or has one field spoilt.
  fc.tuple(wellFormed, fc.nat(60)).map(([said, end]) => JSON.stringify(said).slice(0, end)),
  fc.tuple(wellFormed, small, fc.jsonValue()).map(([said, field, value]) => {
    const name = Object.keys(said)[field] ?? "more";
    return JSON.stringify({ ...said, [name]: value });
  }),
);

it("reads any well-formed message as it was sent", () => {
  const holds = (said) => {
    const text = JSON.stringify(said);
    expect(readMessage(PhoneMessageSchema, text)).toEqual(JSON.parse(text));
  };
  fc.assert(fc.property(wellFormed, holds), { ...SEEDED, numRuns: 1000 });
});

it("reads garbage as nothing, or as just what it says", () => {
  const holds = (text) => {
    expect(readHello(text)).toBeUndefined();
    for (const schema of [PhoneMessageSchema, ServerMessageSchema, RoomEventSchema]) {
      const read = readMessage(schema, text);
      if (read) expect(read).toEqual(JSON.parse(text));
    }
  };
  fc.assert(fc.property(garbage, holds), { ...SEEDED, numRuns: 3000 });
});

it.each([table(), race(CLASSIC)])(
  "is not changed at %j by garbage, a guest's orders or a watcher's moves",
  async (chosen) => {
    const [stage, host, guest] = roomOf(0, 0);
    await stage.begin(chosen);
    const watcher = stage.join();
    const [{ lines }, heard] = [stage, host.heard.length];
    const malformed = garbage.filter((text) => !readMessage(PhoneMessageSchema, text));
    for (const text of fc.sample(malformed, { ...SEEDED, numRuns: 500 })) guest.visit.hear(text);
    for (const said of fc.sample(order, { ...SEEDED, numRuns: 500 })) guest.send(said.type, said);
    for (const said of fc.sample(gameMove, { ...SEEDED, numRuns: 500 }))
      watcher.send(said.type, said);
    await pass(1000);
    expect([stage.lines, host.heard.length]).toEqual([lines, heard]);
    expect([guest.refusals.length, guest.isOpen]).toEqual([1000, true]);
  },
);

/** A valid move in whatever game the room has, by a phone that may have no right to it. */
function playWell(stage, phone) {
  const { view, logs } = stage.saved.games.at(-1) ?? {};
  if (!view || !phone.room) return;
  const log =
    logs[view.choice.way === "race" ? view.players.findIndex(({ id }) => id === phone.id) : 0];
  const { picks, found } = replay({
    options: optionsOf(view),
    ...view,
    log: log ?? [],
  }).match.view();
  const [game, at] = [view.number, log?.at(-1)?.at ?? 0];
  const made = picks?.[0] ? { type: "pick", cards: indexesOf(picks[0]) } : { type: "roll" };
  if (view.choice.way === "race")
    phone.send("moves", { game, from: log?.length ?? 0, events: [{ ...made, at }] });
  else phone.send("pick", { game, table: found.length, cards: made.cards, at });
}

const step = fc.oneof(
  { arbitrary: wellFormed.map((said) => (_, phone) => phone.send(said.type, said)), weight: 8 },
  { arbitrary: fc.constant(playWell), weight: 8 },
  { arbitrary: fc.constant((_, phone) => phone.connect()), weight: 3 },
  { arbitrary: fc.nat(9000).map((ms) => () => pass(ms)), weight: 3 },
  fc.constant((_, phone) => phone.drop()),
  fc.constant((stage) => stage.restart()),
  fc.nat(2).map((odds) => (stage) => Object.assign(stage, { isDiskFull: odds === 0 })),
);

it("keeps every phone and its file in agreement, whatever happens", async () => {
  let moves = 0;
  const holds = async (chosen, steps) => {
    vi.clearAllTimers();
    const [stage, ...phones] = roomOf(0, 30, 250, 600);
    await stage.begin(chosen);
    for (const [act, who] of steps) await act(stage, phones[who]);
    await pass(1000);

    const { settings, members, games } = stage.saved;
    const { view, logs } = games.at(-1);
    moves += games.flatMap((game) => game.logs.flat()).length;
    expect(new Set(members.map(({ look }) => look)).size).toBe(members.length);
    expect(members.length === 0 || members.some(({ id }) => id === settings.host)).toBe(true);
    for (const phone of phones.filter(({ isOpen }) => isOpen)) {
      const shown = members.map(({ hash: _, ...member }) => ({
        ...member,
        isAway: !phones.some((other) => other.isOpen && other.id === member.id),
      }));
      expect(phone.room).toEqual({ ...settings, members: shown, game: view });
      if (view.choice.way === "table") expect(phone.log).toEqual(logs[0]);
    }
    for (const phone of phones) phone.drop();
    await pass(600);
    expect(vi.getTimerCount()).toBe(0);
  };
  const steps = fc.array(fc.tuple(step, fc.nat(3)), { minLength: 20, maxLength: 80, size: "max" });
  await fc.assert(fc.asyncProperty(choice, steps, holds), { ...SEEDED, numRuns: 100 });
  expect(moves).toBeGreaterThan(300);
});
