import { useEffect } from "preact/hooks";
import { askForPersistence, persistence } from "../../platform/persistence.ts";
import { inWorker } from "../../platform/worker/jobs.ts";
import type { Result } from "../../play/games/results.ts";
import { useLibrary } from "../page/context.ts";

/** What every Result sees to in the background. */
export function useAfterGame({ finished }: Result): void {
  const library = useLibrary();
  useEffect(() => {
    // A first result is the first thing that a player would be sorry to lose.
    if (finished && persistence.peek() === "not-granted") void askForPersistence();
    // Done now, so that no other screen has to start the worker for it.
    void library
      .sync()
      .then(() => inWorker(({ ledger }) => ledger.study()))
      .catch(() => undefined);
  }, []);
}
