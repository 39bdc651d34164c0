// Draws seeds. A mode that sifts them searches on another thread, so that no room waits for it.
import { Worker } from "node:worker_threads";
import { randomSeed } from "../../play/game/seeds.ts";
import { GAMES } from "../../play/games/list.ts";
import type { Choice } from "../../play/rooms/view.ts";
import type { Log } from "./log.ts";

interface Request {
  resolve(seed: string): void;
  reject(error: unknown): void;
}

export class Seeds {
  private worker?: Worker;
  private readonly waiting: Request[] = [];

  constructor(
    private readonly log: Log,
    private readonly script = new URL("./seed-worker.js", import.meta.url),
  ) {}

  draw(choice: Choice): Promise<string> {
    const options = choice.way === "race" ? choice.options : undefined;
    if (!options || !GAMES[options.game].siftsSeeds?.(options))
      return Promise.resolve(randomSeed());
    return new Promise((resolve, reject) => {
      this.worker ??= this.startWorker();
      this.worker.postMessage(options);
      this.waiting.push({ resolve, reject });
    });
  }

  private startWorker(): Worker {
    const worker = new Worker(this.script);
    worker.on("message", (seed: string) => this.waiting.shift()?.resolve(seed));
    worker.on("error", (error) => {
      this.log.fault("the search for a deal failed", error);
      this.worker = undefined;
      for (const request of this.waiting.splice(0)) request.reject(error);
    });
    worker.unref();
    return worker;
  }
}
