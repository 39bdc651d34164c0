import { signal } from "@preact/signals";
import type { FunctionComponent, JSX } from "preact";
import { Unloaded } from "./unloaded.tsx";

/** By then the cards have been dealt, and the player is still looking them over. */
const PRELOAD_MS = 1000;

/** A screen whose code is fetched when it is first drawn, or sooner by `preload`. */
export function onDemand<Props extends object>(
  load: () => Promise<FunctionComponent<Props>>,
): FunctionComponent<Props> & { preload(): void } {
  const screen = signal<FunctionComponent<Props> | undefined>();

  function fetchCode(): void {
    void load()
      .catch((): FunctionComponent<Props> => Unloaded)
      .then((loaded) => {
        screen.value = loaded;
      });
  }

  function OnDemand(props: Props): JSX.Element | null {
    const Screen = screen.value;
    if (!Screen) fetchCode();
    return Screen ? <Screen {...props} /> : null;
  }
  return Object.assign(OnDemand, { preload: () => void setTimeout(fetchCode, PRELOAD_MS) });
}
