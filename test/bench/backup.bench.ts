import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { expect, it } from "vitest";
import { readBackup } from "../../src/play/backup/file.ts";
import { exportAll, importAll, inspect } from "../../src/play/backup/transfer.ts";
import { Browser } from "../play/support/browser.ts";
import { CLASSIC, finish, rummy, start, stateOf, TWELVE } from "../play/support/games.ts";

const SIZES = [2000, 10_000, 20_000];
const DEALS = 300;

setFlagsFromString("--expose-gc");
const collectGarbage = runInNewContext("gc");

/** Finished games of each kind in turn. The deals repeat under new ids, to keep the set-up short. */
function history(size) {
  const kinds = [CLASSIC, TWELVE, rummy()];
  const played = Array.from({ length: DEALS }, (_, i) => finish(start(kinds[i % 3], `S${i}`)));
  const records = new Map();
  for (let i = 0; i < size; i++) {
    const { save, result } = stateOf(played[i % DEALS]);
    const id = String(i).padStart(save.id.length, "0");
    // A move every eight seconds, since a person's times take more room in the file.
    const log = save.log.map((event, move) => ({ ...event, at: 8123 * (move + 1) }));
    const { at: elapsed } = log.at(-1);
    records.set(`game:${id}`, { ...save, id, log, elapsed });
    records.set(`result:${id}`, { ...result, id, elapsed });
  }
  return records;
}

function liveBytes() {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

/** CPU time, which a busy machine hardly changes, and the most live heap at the work's `sample`s. */
async function measure(work) {
  const seconds = ({ user, system }) => (user + system) / 1e6;
  const floor = liveBytes();
  let [peak, sampling] = [floor, 0];
  const started = process.cpuUsage();
  const value = await work(() => {
    const paused = process.cpuUsage();
    peak = Math.max(peak, liveBytes());
    sampling += seconds(process.cpuUsage(paused));
  });
  return { value, cpu: seconds(process.cpuUsage(started)) - sampling, heap: peak - floor };
}

async function roundTrip(size) {
  const [from, to] = [new Browser(), new Browser()];
  from.records = history(size);
  const nearTheEnd = (sample) => (fraction) => fraction >= 1 - 100 / size && sample();

  const exported = await measure((sample) => exportAll(from.open(), nearTheEnd(sample)));
  const { file } = exported.value;
  const imported = await measure(async (sample) => {
    const library = to.open();
    const backup = await readBackup(file, nearTheEnd(sample));
    await inspect(library, backup);
    to.onCommit = () => to.records.size > 0 && sample();
    await importAll(library, backup, "keep");
  });
  expect(to.keys("result:")).toHaveLength(size);

  const round = (number) => Number(number.toFixed(1));
  return {
    games: size,
    "file MB": round(file.size / 1e6),
    "export CPU s": round(exported.cpu),
    "export heap MB": round(exported.heap / 1e6),
    "import CPU s": round(imported.cpu),
    "import heap MB": round(imported.heap / 1e6),
  };
}

it("exports and imports long histories, with storage in memory", { timeout: 900_000 }, async () => {
  await roundTrip(500); // Warms up the compiler.
  const rows = [];
  for (const size of SIZES) rows.push(await roundTrip(size));
  console.table(rows);
});
