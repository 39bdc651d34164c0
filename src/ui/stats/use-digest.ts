import { useLayoutEffect, useState } from "preact/hooks";
import { ask } from "../../platform/worker/ask.ts";
import { type Digest, DigestSchema } from "../../play/stats/digest.ts";
import { DIGEST } from "../../play/storage/keys.ts";
import { readRecord, Unreadable } from "../../play/storage/records.ts";
import { useLibrary } from "../library.ts";

interface DigestState {
  digest?: Digest;
  isStudying?: boolean;
  failed?: boolean;
}

/** The stored statistics at once, then fresh ones, then those with par and blind spots. */
export function useDigest(): DigestState {
  const library = useLibrary();
  const [state, setState] = useState<DigestState>({});

  async function load(): Promise<void> {
    const stored = readRecord(DigestSchema, await library.read((tx) => tx.get(DIGEST)));
    if (!(stored instanceof Unreadable)) setState({ digest: stored });
    const fresh = await ask("digest");
    setState({ digest: fresh, isStudying: fresh.unstudied > 0 });
    if (fresh.unstudied > 0) setState({ digest: await ask("study") });
  }

  // Storage answers while the empty page is painted.
  useLayoutEffect(() => {
    load().catch(() => setState(({ digest }) => ({ digest, failed: !digest })));
  }, []);
  return state;
}
