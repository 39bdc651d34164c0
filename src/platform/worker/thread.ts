import "./cards.ts";
import { expose } from "comlink";
import { Jobs } from "../../play/jobs.ts";
import { WorkerRepository } from "../../play/worker-repository.ts";
import { Database } from "../database.ts";

const repository = new WorkerRepository(new Database());

// A solver keeps the thread busy from the moment that it is called, so each call waits for a turn.
expose(new Jobs(repository), {
  postMessage: (message, transfer) => postMessage(message, { transfer }),
  addEventListener: (type, listener) =>
    addEventListener(type, (event) => repository.inTurn(() => (listener as EventListener)(event))),
  removeEventListener() {},
});
