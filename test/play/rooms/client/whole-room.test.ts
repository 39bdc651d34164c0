import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { seededRandom } from "../../../../src/engine/index.ts";
import { audit, gamesIn, missedPlants, Witness } from "../support/audit.ts";
import { playGames, sleep } from "../support/players.ts";
import { pass, World } from "../support/world.ts";

const ROOMS = Number(process.env.ROOMS ?? 8);
const GAMES = 5;
const NOTHING = { lost: [], doubled: [], disagreed: [] };

beforeEach(() => vi.useFakeTimers());
afterEach(() => {
  vi.clearAllTimers();
  vi.useRealTimers();
});

async function playRoom(seed, meddle = () => {}) {
  const [world, random] = [new World({ seed, delay: [5, 300] }), seededRandom(seed)];
  const phones = Array.from({ length: 2 + random(3) }, () => world.phone());
  const witnesses = phones.map((phone) => new Witness(phone));
  const { code } = phones[0].open();
  await world.settle();
  for (const phone of phones.slice(1)) phone.visit(code);
  const mishaps = [
    (phone) => phone.reload(),
    ({ net }) => net.drop(),
    ({ net }) => net.stall(),
    ({ net }) => {
      net.goOffline();
      void sleep(random(8000)).then(() => net.goOnline());
    },
    () => {
      meddle(world, code);
      world.kill();
      void sleep(random(2000)).then(() => world.restart());
    },
  ];
  let isDone = false;
  const playing = playGames(phones, { games: GAMES, random, pace: 500, mishaps, mishapEvery: 15 });
  void playing.finally(() => (isDone = true)).catch(() => {});
  for (let seconds = 0; !isDone && seconds < 3600; seconds++) await pass(1000);
  expect(isDone).toBe(true);
  await playing;
  await pass(20_000);
  const games = gamesIn(world.files.get(code).map((line) => JSON.parse(line)));
  return { code, games, phones: witnesses.map((witness) => witness.testimony()) };
}

test.each(Array.from({ length: ROOMS }, (_, i) => `room ${i}`))(
  "%s loses and doubles nothing to delays, drops, reloads and restarts",
  async (seed) => {
    const room = await playRoom(seed);
    expect(room.games).toHaveLength(GAMES);
    expect(audit(room)).toEqual(NOTHING);
  },
);

test("the audit notices each fault that is planted in its evidence", async () => {
  expect(missedPlants([await playRoom("room 3")])).toEqual([]);
});

test("the audit notices a server that tells of a move before saving it", async () => {
  const forgetLastMoves = ({ files }, code) => {
    const lines = files.get(code);
    const isAtTable = (line) => JSON.parse(line).change.events?.[0]?.seat !== undefined;
    if (lines.slice(-2).every(isAtTable)) files.set(code, lines.slice(0, -2));
  };
  const room = await playRoom("room 0", forgetLastMoves);
  expect(audit(room).lost).not.toEqual([]);
});
