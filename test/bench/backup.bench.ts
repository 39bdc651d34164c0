import { mkdtemp, rm, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, it } from "vitest";
import { ANALYSES } from "../../src/play/games/analyses.ts";
import { RummyPlayer } from "../e2e/support/rummy-player.ts";
import { answer, button, dialog } from "../e2e/support/screen.ts";
import { DIST, FIRST_RELEASE } from "../e2e/support/site.ts";
import { storeRecords } from "../e2e/support/storage.ts";
import { CLASSIC, finish, rummy, start, stateOf, TWELVE } from "../play/support/games.ts";
import { host, withProfile } from "./support/browser.ts";

const SIZE = Number(process.env.GAMES ?? 20_000);
const DEALS = 300;
const LONGEST_TASK_MS = 100;
const EXPORT_SHARE = 0.25;

/** Finished games of each kind in turn. The deals repeat under new ids, to keep the set-up short. */
function history() {
  const played = Array.from({ length: DEALS }, (_, i) => {
    const options = [CLASSIC, TWELVE, rummy()][i % 3];
    const { save, result } = stateOf(finish(start(options, `S${i}`)));
    // A move every eight seconds, since a person's times take more room in the file.
    const log = save.log.map((event, move) => ({ ...event, at: 8123 * (move + 1) }));
    const findings = ANALYSES[options.game].study(options, save.seed, log);
    return { save: { ...save, log }, result: { ...result, ...findings } };
  });
  const records = {};
  for (let i = 0; i < SIZE; i++) {
    const { save, result } = played[i % DEALS];
    const [startedAt, elapsed] = [1.6e12 + i * 36e5, save.log.at(-1).at];
    const id = String(i).padStart(save.id.length, "0");
    const own = { id, startedAt, endedAt: startedAt + elapsed, elapsed };
    // The first release would pass over any later version, and so have less to do.
    records[`game:${id}`] = { version: 1, ...save, ...own };
    records[`result:${id}`] = { version: 1, ...result, ...own };
  }
  return records;
}

/** Opens Settings in a build that has these records on disk. */
async function withHistory(build, records, work) {
  const app = await host(build);
  const options = { baseURL: app.url, serviceWorkers: "block" };
  await withProfile(async (context) => {
    const [page] = context.pages();
    page.setDefaultTimeout(600_000);
    await storeRecords(page, records);
    await page.goto("#/settings");
    await button(page, "Export backup").waitFor();
    await work(page);
  }, options).finally(app.stop);
}

/** The browser reports no task under 50 ms, so 0 stands for any of those. */
async function measure(page, work) {
  const tasks = await page.evaluateHandle(() => {
    const durations = [0];
    new PerformanceObserver((list) => {
      durations.push(...list.getEntries().map(({ duration }) => duration));
    }).observe({ type: "longtask" });
    return durations;
  });
  const started = performance.now();
  await work();
  const seconds = Number(((performance.now() - started) / 1000).toFixed(1));
  await sleep(2000); // What follows in the background counts too.
  return { seconds, "longest task, ms": Math.max(...(await tasks.jsonValue())) };
}

async function exportTo(page, file) {
  const downloading = page.waitForEvent("download");
  const row = await measure(page, () =>
    Promise.all([downloading, button(page, "Export backup").tap()]),
  );
  await (await downloading).saveAs(file);
  return row;
}

async function erase(page) {
  await button(page, "Erase all data").tap();
  await answer(page, "Erase all data?", "Erase everything");
  await page.getByText("All data has been erased.").waitFor();
}

async function importFrom(page, file) {
  await page.locator("input[type=file]").setInputFiles(file);
  await dialog(page, "Import backup")
    .getByText(`${SIZE.toLocaleString("en")} results will be added`)
    .waitFor();
  await answer(page, "Import backup", "Import");
  await page.getByText("The backup has been imported.").waitFor();
}

async function openResult(page) {
  const player = new RummyPlayer(page);
  await page.goto("#/rummy?ranks=3&deal=S3");
  await player.button("Roll").tap();
  await player.button("Go out").waitFor();
  return measure(page, async () => {
    await player.button("Go out").tap();
    await player.result.getByText("Nobody could have gone out sooner").waitFor();
  });
}

it(`exports, erases, imports and opens a Result with ${SIZE} games`, async ({ onTestFinished }) => {
  const dir = await mkdtemp(join(tmpdir(), "sets-and-runs-"));
  onTestFinished(() => rm(dir, { recursive: true }));
  const [file, records] = [join(dir, "backup.json"), history()];
  const rows = {};
  let first = null;
  await withHistory(FIRST_RELEASE, records, async (page) => {
    first = await exportTo(page, file);
  });
  await withHistory(DIST, records, async (page) => {
    rows.export = await exportTo(page, file);
    rows.erase = await measure(page, () => erase(page));
    rows.import = await measure(page, () => importFrom(page, file));
    rows.Result = await openResult(page);
  });

  console.log(`${SIZE} games, in a file of ${((await stat(file)).size / 1e6).toFixed(1)} MB`);
  console.table({ ...rows, "export in 508972f": first });
  const share = (rows.export.seconds / first.seconds).toFixed(2);
  console.log(`Export takes ${share} of the time that it took. The target is ${EXPORT_SHARE}.`);
  for (const [name, row] of Object.entries(rows))
    expect.soft(row["longest task, ms"], name).toBeLessThan(LONGEST_TASK_MS);
});
