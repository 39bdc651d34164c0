import "./cards.ts";
import { type ProxyMarked, type Remote, wrap } from "comlink";
import type { Jobs } from "../../play/jobs.ts";
import { reloadForCode } from "../reload.ts";

/** Comlink calls through to the methods of these objects, and the mark tells its types so. */
export type RemoteJobs = Remote<Jobs & Record<"ledger" | "backups", ProxyMarked>>;

let running: { worker: Worker; jobs: RemoteJobs } | undefined;

export function run<T extends Promise<unknown>>(job: (jobs: RemoteJobs) => T): Promise<Awaited<T>> {
  running ??= start();
  const { worker, jobs } = running;
  return new Promise((resolve, reject) => {
    worker.addEventListener("error", reject);
    Promise.resolve(job(jobs))
      .then(resolve, reject)
      .finally(() => worker.removeEventListener("error", reject));
  });
}

function start(): NonNullable<typeof running> {
  const worker = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
  worker.addEventListener("error", () => {
    // The next job gets a fresh worker.
    worker.terminate();
    running = undefined;
    void reloadForCode();
  });
  return { worker, jobs: wrap(worker) };
}
