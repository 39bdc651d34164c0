import { expect, it } from "vitest";
import { startCommand } from "../e2e/support/command.ts";
import { Scripted } from "../e2e/support/rooms.ts";
import { codeOf } from "../server/phone.ts";
import { withBrowser } from "./support/browser.ts";
import { measure, playClassic, rounded, summarise, TAPS } from "./support/taps.ts";

/** Each figure is over all the taps of two games, or more with `RUNS=2` and up. */
const GAMES = 2 * Number(process.env.RUNS ?? 1);
/** `SETS=5` cuts each game short. */
const SETS = Number(process.env.SETS ?? Infinity);
const MOST_OF_SOLO = 1.1;
const RIVALS = 3;

const play = (page, start) => playClassic(page, start, SETS);

/** Takes every set of a game in a room of four. Gives the taps' times, and the seed. */
async function playShared(newContext, command, code) {
  const rivals = [];
  for (let n = 0; n < RIVALS; n++)
    rivals.push(await Scripted.join(command, code, { opens: n === 0 }));
  const [host] = rivals;
  const times = await measure(newContext, `${command.url}#/room/${code}`, play, TAPS, async () => {
    await expect.poll(() => host.room.members, { timeout: 15_000 }).toHaveLength(RIVALS + 1);
    host.send({ type: "start" });
  });
  for (const rival of rivals) rival.drop();
  return { times, seed: host.room.game.seed };
}

it("answers a tap at a shared table as soon as at a solo one", async () => {
  const command = await startCommand();
  const times = { solo: [], shared: [] };
  const playSolo = (newContext, seed) =>
    measure(newContext, `${command.url}#/set/classic?deal=${seed}`, play, TAPS);
  await withBrowser(async (newContext) => {
    // The room draws the deal and so goes first, in a browser that this has warmed up.
    const warmUp = (page, start) => playClassic(page, start, 3);
    await measure(newContext, `${command.url}#/set/classic?deal=BENCH`, warmUp, TAPS);
    for (let n = 0; n < GAMES; n++) {
      const shared = await playShared(newContext, command, codeOf(n));
      times.shared.push(...shared.times);
      times.solo.push(...(await playSolo(newContext, shared.seed)));
    }
  }).finally(() => command.stop());

  const [solo, shared] = [summarise(times.solo), summarise(times.shared)];
  const ratios = { mean: shared.mean / solo.mean, p95: shared.p95 / solo.p95 };
  console.log("Tap to paint, ms, in Classic");
  console.table({
    solo: rounded(solo, 1),
    "one table": rounded(shared, 1),
    "one table ÷ solo": rounded(ratios, 2),
  });
  expect.soft(ratios.mean, "mean").toBeLessThanOrEqual(MOST_OF_SOLO);
  expect.soft(ratios.p95, "p95").toBeLessThanOrEqual(MOST_OF_SOLO);
});
