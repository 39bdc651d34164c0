// All the code that reads stored data, schemas included. A first visit has nothing to read, so
// this is handed to the Library as a promise, and its first cards don't wait for it.
export { ResultSchema } from "../results.ts";
export { readSettings } from "../settings.ts";
export { Reconciliation } from "./reconcile.ts";
export { isNewer, listRecords, readGame, Unreadable } from "./records.ts";
