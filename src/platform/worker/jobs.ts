import type { Options } from "../../play/games/list.ts";
import type { Ledger } from "../../play/stats/ledger.ts";
import { reloadAndThrow } from "../reload.ts";
import type { RemoteJobs } from "./client.ts";

/** Runs a job in the worker, which is loaded when first needed. Rejects if the worker can't run. */
export async function inWorker<T extends Promise<unknown>>(
  job: (jobs: RemoteJobs) => T,
): Promise<Awaited<T>> {
  return (await import("./client.ts").catch(reloadAndThrow)).run(job);
}

/** The jobs that a game or its Result can't do without. */
interface VitalJobs {
  ledger: Pick<Ledger, "standing" | "award" | "overview" | "runningTally">;
  drawSeed(options: Options): string | Promise<string>;
}

/** These are worth a slow moment, so they run on this thread if the worker can't. */
export function inWorkerOrHere<T>(job: (jobs: VitalJobs) => T | Promise<T>): Promise<T> {
  return inWorker(async (jobs) => job(jobs)).catch(async (failure) =>
    failure instanceof Event ? job(await import("./stand-in.ts")) : Promise.reject(failure),
  );
}
