import { it } from "vitest";
import { range, SET_MODES, SetGame, seededRandom } from "../../src/engine/index.ts";
import { seededDeck } from "../engine/set/helpers.ts";

const GAMES = 500;
const TARGET_MS = 5;

/** CPU time, which a busy machine hardly changes. Adds the milliseconds to `times`. */
function timed(times, work) {
  const started = process.cpuUsage();
  const value = work();
  const { user, system } = process.cpuUsage(started);
  times.push((user + system) / 1000);
  return value;
}

function p95(times) {
  const time = times.toSorted((a, b) => a - b)[Math.ceil(0.95 * times.length) - 1];
  return Number(time.toFixed(2));
}

/** Plays whole games by random picks. The opening deal includes seeding and shuffling the deck. */
function measure(mode, games) {
  const [deals, refills, searches] = [[], [], []];
  for (const seed of range(0, games)) {
    const random = seededRandom(`player ${seed}`);
    const game = timed(deals, () => new SetGame(seededDeck(`S${seed}`), mode));
    while (!game.isOver()) {
      const picks = timed(searches, () => game.getPicks());
      // Only Twelve can be without a pick, and there any card can be swapped.
      const slots = picks.length > 0 ? picks[random(picks.length)] : [random(12)];
      for (const slot of slots) game.setSelected(slot, true);
      timed(refills, () => game.replaceSelectedCards());
    }
  }
  return { "opening deal": p95(deals), refill: p95(refills), "getPicks()": p95(searches) };
}

it("deals, refills and searches in every mode of Set", { timeout: 900_000 }, () => {
  const modes = Object.values(SET_MODES);
  for (const mode of modes) measure(mode, 20); // Warms up the compiler.
  console.log(`CPU ms at the 95th percentile over ${GAMES} games. The target is ${TARGET_MS}.`);
  console.table(Object.fromEntries(modes.map((mode) => [mode.name, measure(mode, GAMES)])));
});
