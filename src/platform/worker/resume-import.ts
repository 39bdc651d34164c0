import type { Repository } from "../../play/storage/repository.ts";
import { inWorker } from "./jobs.ts";

/** Has the worker take up an import that a kill cut short. If storage fails, a later start will. */
export function resumeImport(repository: Repository): void {
  repository
    .read((records) => records.get("import"))
    .then((found) => found && inWorker(({ backups }) => backups.resume()))
    .catch(() => undefined);
}
