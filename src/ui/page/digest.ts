// The statistics, as every screen that shows a best score or a medal shares them.
import { signal } from "@preact/signals";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { inWorker } from "../../platform/worker/jobs.ts";
import { prefixOf } from "../../play/games/codes.ts";
import type { Options } from "../../play/games/list.ts";
import type { Contests } from "../../play/stats/contests.ts";
import type { Board, Digest } from "../../play/stats/digest.ts";
import type { Library } from "../../play/storage/library.ts";
import { useLibrary } from "./context.ts";

interface Known {
  digest: Digest;
  /** Whether par, medals and blind spots are still being worked out for some games. */
  isStudying: boolean;
}

/** Kept between screens, so that one is drawn whole when the player comes back. */
const last = signal<(Known & { erasures: number }) | undefined>();

/** Works the statistics out afresh in the worker. Screens show each stage as it comes. */
export async function refreshDigest(library: Library): Promise<void> {
  const erasures = library.erasures.peek();
  const digest = await inWorker((jobs) => jobs.ledger.digest());
  last.value = { digest, isStudying: digest.unstudied > 0, erasures };
  if (digest.unstudied > 0)
    last.value = {
      digest: await inWorker((jobs) => jobs.ledger.study()),
      isStudying: false,
      erasures,
    };
}

/** Works the statistics out if they never have been. A new player starts no worker for it. */
export function useFirstDigest(): void {
  const library = useLibrary();
  useEffect(() => {
    library
      .lacksDigest()
      .then((isLacking) => (isLacking ? refreshDigest(library) : undefined))
      .catch(() => undefined); // The screen does without.
  }, []);
}

/** The `history` whose digest is being read. Every tile of a screen asks, and one read serves all. */
let reading: number | undefined;

async function readDigest(library: Library): Promise<void> {
  const [history, erasures, before] = [
    library.history.peek(),
    library.erasures.peek(),
    last.peek(),
  ];
  if (reading === history) return;
  reading = history;
  const digest = await library.digest().catch(() => undefined); // The screen does without.
  if (reading === history) reading = undefined;
  if (digest && last.peek() === before) last.value = { digest, isStudying: false, erasures };
}

/** The statistics as they were last worked out, which takes no worker. */
function useStoredDigest(): Known | undefined {
  const library = useLibrary();
  const erasures = library.erasures.value;
  useLayoutEffect(() => void readDigest(library), [library.history.value]);
  return last.value?.erasures === erasures ? last.value : undefined;
}

/** The stored statistics at once, and then fresh ones. */
export function useDigest(): Partial<Known> & { failed: boolean } {
  const library = useLibrary();
  const known = useStoredDigest();
  const [failed, setFailed] = useState(false);
  useLayoutEffect(() => {
    setFailed(false);
    refreshDigest(library).catch(() => setFailed(true));
  }, [library.history.value]);
  return { digest: known?.digest, isStudying: !failed && known?.isStudying, failed };
}

/** How games with others have gone, if that is known. */
export function useContests(): Contests | undefined {
  return useStoredDigest()?.digest.contests;
}

/** The statistics of one mode or number of ranks, if it has been played. */
export function useBoard(options: Options): Board | undefined {
  return useStoredDigest()?.digest.boards.find(
    (board) => prefixOf(board.options) === prefixOf(options),
  );
}
