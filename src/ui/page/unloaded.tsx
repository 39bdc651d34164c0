import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { t } from "../../locales/index.ts";
import { type Hindrance, reloadForCode } from "../../platform/reload.ts";
import { noteScreenDrawn } from "../kit/first-screen.ts";
import { useLibrary } from "./context.ts";

/**
 * Stands in for code that is needed and did not load. A browser never retries a failed module, so
 * only a reload can help. A fetch ahead that fails draws nothing, and so disturbs no game.
 */
export function Unloaded(): JSX.Element {
  const [hindrance, setHindrance] = useState<Hindrance>();
  const [taps, setTaps] = useState(0);
  const { changes } = useLibrary();
  // Once storage has taken something, it is worth another try.
  const stored = hindrance === "unsaved" && changes.value;
  useEffect(() => void reloadForCode({ isAsked: taps > 0 }).then(setHindrance), [taps, stored]);
  // If this is the first screen, the repair of the cache must not wait for another.
  useEffect(noteScreenDrawn, []);
  return (
    <div class="unloaded" role="alert">
      <button type="button" class="button paper" onClick={() => setTaps(taps + 1)}>
        {t(hindrance ? `app.unloaded.${hindrance}` : "app.unloaded")}
      </button>
    </div>
  );
}
