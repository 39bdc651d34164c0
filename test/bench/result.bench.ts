import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it, onTestFinished } from "vitest";
import { addDays } from "../../src/play/game/days.ts";
import { manyResults } from "../e2e/support/past.ts";
import { savedSet } from "../e2e/support/saves.ts";
import { firstSet, SetPlayer } from "../e2e/support/set-player.ts";
import { DIST } from "../e2e/support/site.ts";
import { storeRecords } from "../e2e/support/storage.ts";
import { host, median, withProfileIn } from "./support/browser.ts";

const SIZES = [2000, 20_000];
const RUNS = Number(process.env.RUNS ?? 9);
const LARGEST_RATIO = 1.5;
/** The app is idle once it has used no more than one tick of the CPU's clock for this long. */
const [IDLE_MS, TICK_MS] = [700, 10];

it(`takes at most ${LARGEST_RATIO} times the CPU for a Result with ten times the games`, async () => {
  const app = await host(DIST);
  const folder = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
  onTestFinished(() => Promise.all([app.stop(), rm(folder, { recursive: true, maxRetries: 5 })]));
  const withBrowserOf = (size, work) =>
    withProfileIn(join(folder, `${size}`), work, { baseURL: app.url });

  for (const size of SIZES)
    await withBrowserOf(size, async (context) => {
      const [page] = context.pages();
      await storeRecords(page, history(size));
      // The one time that they are all added up, as after an update.
      await page.goto("#/");
      await page.getByText(/Next:|Usually/).waitFor({ timeout: 120_000 });
      await page.evaluate(() => navigator.serviceWorker.ready);
      await cpuOnceIdle(context);
    });

  const samples = { "first after a cold start": [[], []], "the next": [[], []] };
  for (let run = 0; run < RUNS; run++)
    for (const [i, size] of SIZES.entries())
      await withBrowserOf(size, async (context) => {
        for (const [n, bySize] of Object.values(samples).entries())
          bySize[i].push(await cpuOfResult(context, `RUN${run}GAME${n}`));
      });

  const rows = Object.entries(samples).map(([name, bySize]) => {
    const [few, many] = bySize.map(median);
    return [name, { [SIZES[0]]: few, [SIZES[1]]: many, ratio: Number((many / few).toFixed(2)) }];
  });
  console.log(`CPU from the last move to an idle Result, by games stored, ms, median of ${RUNS}`);
  console.table(Object.fromEntries(rows));
  for (const [name, { ratio }] of rows) expect(ratio, name).toBeLessThanOrEqual(LARGEST_RATIO);
});

/** All in one mode, which is the hardest case, and every tenth a daily game. */
function history(size) {
  const records = {};
  for (const [i, result] of Object.values(manyResults(size)).entries()) {
    // An hour apart, so that all of them lie in the past.
    const startedAt = 1.5e12 + i * 36e5;
    const daily = i % 10 === 5 && {
      ...{ id: `daily${i}`, origin: "daily" },
      day: addDays("2017-07-14", (i - 5) / 10),
    };
    const own = { ...result, startedAt, endedAt: startedAt + result.elapsed, ...daily };
    records[`result:${own.id}`] = own;
  }
  return records;
}

/** Opens a game of Classic that has one set left, and takes that. */
async function cpuOfResult(context, seed) {
  const [page] = context.pages();
  const player = new SetPlayer(page);
  const { "game:setclassic": save } = savedSet("classic", seed, -1);
  const id = seed.toLowerCase();
  // From another tab, so that this one stays as warm or as cold as it was.
  const other = await context.newPage();
  await storeRecords(other, {
    // Slow enough to be no record: confetti would add the same to both sizes.
    [`game:${id}`]: { ...save, id, elapsed: 400_000 },
    "slot:set/classic": { version: 1, games: [id] },
  });
  await other.close();
  await player.open("classic");
  await cpuOnceIdle(context);
  const table = await player.look();
  const [last, ...others] = firstSet(table.map(({ name }) => name));
  await player.tap(others, table);

  const before = await cpuOnceIdle(context);
  await player.tap([last], table);
  const after = await cpuOnceIdle(context);
  await player.result.getByText(/usual/i).first().waitFor();
  await page.goto("#/help");
  return Math.round(after - before);
}

/**
 * The milliseconds that all threads of the browser, its storage and the page have used, the worker
 * too. Only the process that stands in for a GPU is left out: its share would flatter the ratio.
 */
async function cpuOnceIdle(context) {
  const devtools = await context.browser().newBrowserCDPSession();
  const used = async () =>
    (await devtools.send("SystemInfo.getProcessInfo")).processInfo
      .filter(({ type }) => type !== "GPU")
      .reduce((sum, { cpuTime }) => sum + Math.round(1000 * cpuTime), 0);
  let [before, now] = [-Infinity, await used()];
  while (Math.abs(now - before) > TICK_MS) {
    await sleep(IDLE_MS);
    [before, now] = [now, await used()];
  }
  await devtools.detach();
  return now;
}
