import { JOBS, type Jobs } from "../../play/jobs.ts";
import { type Answer, type Question, unpack } from "./messages.ts";

addEventListener("message", async ({ data }) => {
  const { id, job, args } = unpack<Question>(data);
  const reply = (answer: Answer): void => postMessage(JSON.stringify(answer));
  try {
    reply({ id, value: await Reflect.apply(JOBS[job as keyof Jobs], undefined, args) });
  } catch (error) {
    reply({ id, error: String(error) });
  }
});
