import "./cards.ts";
import { type ProxyMarked, type Remote, wrap } from "comlink";
import type { Options } from "../../play/games/list.ts";
import type { Jobs } from "../../play/jobs.ts";
import type { Ledger } from "../../play/stats/ledger.ts";

/** Comlink calls through to the methods of these objects, and the mark tells its types so. */
type RemoteJobs = Remote<Jobs & Record<"ledger" | "backups", ProxyMarked>>;

let running: { worker: Worker; jobs: RemoteJobs } | undefined;

/** Runs a job in the worker, which starts when first needed. Rejects if the worker can't run. */
export function inWorker<T extends Promise<unknown>>(
  job: (jobs: RemoteJobs) => T,
): Promise<Awaited<T>> {
  running ??= start();
  const { worker, jobs } = running;
  return new Promise((resolve, reject) => {
    worker.addEventListener("error", reject);
    Promise.resolve(job(jobs))
      .then(resolve, reject)
      .finally(() => worker.removeEventListener("error", reject));
  });
}

/** The jobs that a game or its Result can't do without. */
interface VitalJobs {
  ledger: Pick<Ledger, "standing" | "award" | "playsOf" | "runningTally">;
  drawSeed(options: Options): string | Promise<string>;
}

/** These are worth a slow moment, so they run on this thread if the worker can't. */
export function inWorkerOrHere<T>(job: (jobs: VitalJobs) => T | Promise<T>): Promise<T> {
  return inWorker(async (jobs) => job(jobs)).catch(async (failure) =>
    failure instanceof Event ? job(await import("./stand-in.ts")) : Promise.reject(failure),
  );
}

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    // The next job gets a fresh worker.
    worker.terminate();
    running = undefined;
  });
  return { worker, jobs: wrap(worker) };
}
