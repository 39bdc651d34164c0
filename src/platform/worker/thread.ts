import { Jobs } from "../../play/jobs.ts";
import { Database } from "../database.ts";
import { type Answer, type Question, unpack } from "./messages.ts";

const jobs = new Jobs(new Database());

addEventListener("message", async ({ data }) => {
  const { id, job, args } = unpack<Question>(data);
  const reply = (answer: Answer): void => postMessage(JSON.stringify(answer));
  try {
    reply({ id, value: await Reflect.apply(jobs[job as keyof Jobs], jobs, args) });
  } catch (error) {
    reply({ id, error: String(error) });
  }
});
