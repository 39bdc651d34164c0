// What the screen's own thread does when the worker can't run.
import { Ledger } from "../../play/stats/ledger.ts";
import { Repository } from "../../play/storage/repository.ts";
import { Database } from "../database.ts";

export { drawSeed } from "../../play/games/analyses.ts";

export const ledger = new Ledger(new Repository(new Database()));
