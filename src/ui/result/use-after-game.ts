import { useEffect } from "preact/hooks";
import { askForPersistence, persistence } from "../../platform/persistence.ts";
import type { Result } from "../../play/games/results.ts";
import { useLibrary } from "../page/context.ts";
import { refreshDigest } from "../page/digest.ts";

/** What every Result sees to in the background. */
export function useAfterGame({ finished }: Result): void {
  const library = useLibrary();
  useEffect(() => {
    // A first result is the first thing that a player would be sorry to lose.
    if (finished && persistence.peek() === "not-granted") void askForPersistence();
    // Done now, so that the best score is up to date wherever it is next shown.
    void library
      .sync()
      .then(() => refreshDigest(library))
      .catch(() => undefined);
  }, []);
}
