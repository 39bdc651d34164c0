import type { Jobs } from "../../play/jobs.ts";
import { type Answer, type Question, unpack } from "./messages.ts";

let worker: Worker | undefined;
let lastId = 0;
const awaiting = new Map<number, (answer: Answer) => void>();

/** Runs a job in the worker, which starts when first needed. Rejects if it fails. */
export function ask<Job extends keyof Jobs>(
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<Awaited<ReturnType<Jobs[Job]>>> {
  return new Promise((resolve, reject) => {
    const question: Question = { id: ++lastId, job, args };
    worker ??= start();
    awaiting.set(question.id, (answer) => {
      awaiting.delete(answer.id);
      if ("error" in answer) reject(new Error(answer.error));
      else resolve(answer.value as Awaited<ReturnType<Jobs[Job]>>);
    });
    worker.postMessage(JSON.stringify(question));
  });
}

function start(): Worker {
  const started = new Worker(new URL("./thread.ts", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }) => {
    const answer = unpack<Answer>(data);
    awaiting.get(answer.id)?.(answer);
  });
  started.addEventListener("error", () => {
    // The next question gets a fresh worker.
    started.terminate();
    worker = undefined;
    for (const [id, settle] of awaiting) settle({ id, error: "The worker failed" });
  });
  return started;
}
